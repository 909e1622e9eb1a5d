// Finds counted values that may not be data. These are guesses, so they only ever lead to a warning.
import type { Quantity } from "../values/cell.ts";
import type { Values } from "../values/values.ts";
import type { ColumnReader, Entry } from "./column-reader.ts";
import { hasWarningWord } from "./labels.ts";
import { isRounding } from "./summaries.ts";

/** Summaries are looked for by their labels in this many last rows, and by their values in fewer. */
const ROWS_BY_LABEL = 10;
const ROWS_BY_VALUE = 4;
/** Among fewer values, the next is their sum too often by chance. */
const FEWEST_SUMMED = 3;
/** The usual codes for a missing value: -9, -99, 999, -999.99 and the like. */
const MISSING_CODE = /^(-9+|99+)(\.9+)?$/;

/** The index in `reader.latest` of the first of the last counted rows that looks like a summary, or else -1. */
export function firstLikeSummary(reader: ColumnReader, values: Values): number {
  const { latest, first } = reader;
  const doubles = values.settle();
  let sum = 0;
  for (let index = 0; index < doubles.length; index++) sum += doubles[index] as number;

  let found = -1;
  let isInFoot = true;
  for (let back = 1; back <= ROWS_BY_LABEL && back < latest.length; back++) {
    const { row, label, summary, quantity } = latest.at(-back) as Entry;
    const value = values.toDouble(quantity as Quantity);
    const above = doubles.length - back;
    sum -= value;
    isInFoot &&= summary !== undefined;

    const hasLabel =
      isInFoot || hasWarningWord(label) || summary?.kind === "checked" || summary?.kind === "unchecked";
    const lacksLabel =
      Boolean(first?.label) && row.cells.every((cell, index) => index === reader.index || !cell);
    const isSum = value !== 0 && Math.abs(sum / value - 1) < 1e-12;
    const isMean = !Number.isInteger(value) && Number.isInteger(sum) && isRounding(quantity, sum / above);
    const isByValue = back <= ROWS_BY_VALUE && (lacksLabel || (above >= FEWEST_SUMMED && (isSum || isMean)));
    if (hasLabel || isByValue) found = latest.length - back;
  }
  return found;
}

/** A code such as -999 that stands apart from the other values, or a last value that is the only negative one. */
export function missingCode(values: Float64Array): { code: number; isEndMark: boolean } | undefined {
  const { min, max, negatives } = extremes(values, Number.NaN);
  for (const code of [min, max].filter((value) => MISSING_CODE.test(String(value)))) {
    const rest = extremes(values, code);
    const gap = Math.max(rest.min - code, code - rest.max);
    const isOnlyNegative = code < 0 && rest.min >= 0 && rest.max >= rest.min;
    if (code <= -999 || isOnlyNegative || (rest.max > rest.min && gap > 2 * (rest.max - rest.min))) {
      return { code, isEndMark: false };
    }
  }
  return values.length > 1 && negatives === 1 && values.at(-1) === min
    ? { code: min, isEndMark: true }
    : undefined;
}

function extremes(values: Float64Array, except: number): { min: number; max: number; negatives: number } {
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  let negatives = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    if (value === except) continue;
    if (value < min) min = value;
    if (value > max) max = value;
    if (value < 0) negatives++;
  }
  return { min, max, negatives };
}
