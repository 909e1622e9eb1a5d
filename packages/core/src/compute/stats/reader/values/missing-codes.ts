// Finds a value that may only mark a missing one, or the end of a list.
import { refuseLine } from "../../../input/index.ts";
import type { NumberOptions } from "../options.ts";
import type { Values } from "./values.ts";

interface Code {
  value: number;
  line: number;
  meaning: string;
}

/** The usual codes for a missing value: -9, -99, 999, -999.99 and the like. */
const MISSING_CODE = /^(-9+|99+)(\.9+)?$/;

/** A code such as -999 that stands apart from the other values, or a list's last value if it is the only negative one. */
export function findCode(values: Values, isList: boolean): Code | undefined {
  const doubles = values.doubles();
  for (const { value, line } of [values.least, values.greatest]) {
    if (!MISSING_CODE.test(String(value))) continue;

    const { min, max } = extremesWithout(doubles, value);
    const isOnlyNegative = value < 0 && min >= 0 && max >= min;
    const isFar = max > min && Math.max(min - value, value - max) > 2 * (max - min);
    // 99 is also a good mark, so it must be several times the rest.
    if (value <= -999 || isOnlyNegative || (isFar && Math.abs(value) > 3 * Math.abs(max))) {
      return { value, line, meaning: "a missing value" };
    }
  }
  const isEndMark =
    isList &&
    doubles.length > 1 &&
    values.least.value < 0 &&
    Number.isInteger(values.least.value) &&
    doubles.findIndex((value) => value < 0) === doubles.length - 1;
  return isEndMark ? { ...values.least, meaning: "the end of the list" } : undefined;
}

export function askAboutCode({ value, line, meaning }: Code, { missing = [] }: NumberOptions): never {
  refuseLine(line, "ambiguous_value", `${value} may only mark ${meaning}.`, [
    { label: `Skip ${value}`, options: { missing: [...missing, String(value)] } },
    { label: `Count ${value}`, options: { asIs: true } },
  ]);
}

function extremesWithout(doubles: Float64Array, except: number): { min: number; max: number } {
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < doubles.length; index++) {
    const value = doubles[index] as number;
    if (value === except) continue;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { min, max };
}
