// Adds the cells of one column or list to a sample, in one unit and with one decimal mark.
import type { OptionChoice } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import { grouped } from "../../../../text/wording.ts";
import { approximate, parseDecimal } from "../../../decimal/index.ts";
import { refuseLine } from "../../../input/index.ts";
import type { Sample } from "../../sample.ts";
import { hasNumberStyle, type NumberOptions } from "../options.ts";
import { Tally } from "../tally.ts";
import {
  hasDigit,
  isMissing,
  normalized,
  PERCENTAGE_FORMAT,
  type Quantity,
  quantityOf,
  whyNotNumber,
} from "./cell.ts";
import { DecimalMark, shown } from "./decimal-mark.ts";

export class Values {
  /** What every value is in, such as "$", or "" for plain numbers. Unless it is set, the first value sets it. */
  unit: string | undefined;
  readonly missing: Tally = new Tally();
  readonly texts: Tally = new Tally();
  readonly sample: Sample;
  readonly decimalMark: DecimalMark;
  /** The numbers that the user named as missing, under either decimal mark. */
  readonly missingReadings: Set<number>;
  /** The extremes, each with the first line that holds it. */
  readonly least = { value: Number.POSITIVE_INFINITY, line: 0 };
  readonly greatest = { value: Number.NEGATIVE_INFINITY, line: 0 };
  private readonly textsWithDigits = new Tally();
  /** Says how the first number with thousands or a decimal comma was read. */
  private rewritten: string | undefined;
  private readonly missingNumbers: Quantity[];
  private readonly missingTexts: Set<string>;
  /** The sample may already hold another file's values. */
  private readonly start: number;
  private readonly options: NumberOptions;

  constructor(sample: Sample, options: NumberOptions, hasSemicolons: boolean) {
    this.sample = sample;
    this.start = sample.count;
    this.options = options;
    this.decimalMark = new DecimalMark(options, hasSemicolons);

    const given = (options.missing ?? []).map((text) => normalized(text.trim()).toLowerCase());
    this.missingTexts = new Set(given);
    this.missingNumbers = given.flatMap((text) => quantityOf(text) ?? []);
    this.missingReadings = new Set(
      this.missingNumbers.flatMap(({ point, comma }) => [Number(point), Number(comma)]),
    );
  }

  get count(): number {
    return this.sample.count - this.start;
  }

  /** The values so far, in the order of the file. */
  doubles(): Float64Array {
    return this.sample.since(this.start);
  }

  /** Whether a cell is blank, has a usual mark for a missing value, or has one that the user named. */
  isMissing(cell: string): boolean {
    if (this.missingTexts.size === 0 || isMissing(cell)) return isMissing(cell);

    // -999 also matches "-999.0", "-999,0" and "-999 mm".
    const quantity = quantityOf(cell);
    const isNamedNumber =
      quantity !== undefined &&
      this.missingNumbers.some((named) => this.toDouble(named) === this.toDouble(quantity));
    return isNamedNumber || this.missingTexts.has(normalized(cell).toLowerCase());
  }

  /** Whether a quantity counts as a value. Among plain numbers, "3O" is a typing error and has no unit. */
  accepts(quantity: Quantity | undefined): quantity is Quantity {
    if (!quantity) return false;
    return this.unit !== "" || quantity.unit === PERCENTAGE_FORMAT || /^[%\p{Sc}]?$/u.test(quantity.unit);
  }

  add(quantity: Quantity, cell: string, line: number): void {
    this.unit ??= quantity.unit;
    if (quantity.unit !== this.unit) {
      const fault = this.unit
        ? `is not in ${quote(this.unit)}, as other values are`
        : "has a unit, and other values have none";
      refuseLine(line, "invalid_number", `${quote(cell)} ${fault}. Write the whole column in one unit.`);
    }
    const decimal = this.decimalMark.read(quantity, line);
    const value = parseDecimal(decimal);
    if (!value.ok) refuseLine(line, value.error.code, value.error.message);

    this.sample.add(value.value);
    this.trackExtremes(approximate(value.value), line);
    if (quantity.number !== decimal) {
      this.rewritten ??= `Read ${quote(quantity.number)} as ${shown(decimal)}, and others likewise.`;
    }
  }

  trackExtremes(value: number, line: number): void {
    const { least, greatest } = this;
    if (value < least.value) {
      least.value = value;
      least.line = line;
    }
    if (value > greatest.value) {
      greatest.value = value;
      greatest.line = line;
    }
  }

  /** Whether a comma or a space in an unquoted number of a list may also lie between two numbers. */
  mayBeSeveral({ number, unit }: Quantity): boolean {
    return !unit && /[, ]/.test(number) && !hasNumberStyle(this.options);
  }

  skipText(cell: string, line: number): void {
    this.texts.add(line);
    if (hasDigit(cell)) this.textsWithDigits.add(line);
  }

  toDouble({ point, comma }: Quantity): number {
    return Number(this.decimalMark.current === "comma" ? (comma ?? point) : (point ?? comma));
  }

  notes(): string[] {
    const { unit, rewritten } = this;
    const { count, firstLine } = this.textsWithDigits;
    const inUnit = unit === PERCENTAGE_FORMAT ? "a percentage, so 50% is 0.5" : `in ${quote(unit ?? "")}`;
    const withDigits =
      count > 1 ? `${grouped(count)} of those hold digits, the first` : "1 of those holds digits,";
    return [
      ...(unit ? [`Every value is ${inUnit}.`] : []),
      ...(rewritten ? [rewritten] : []),
      ...this.missing.notes("blank or missing value"),
      ...this.texts.notes("cell that is not a number", "cells that are not numbers"),
      ...(count > 0 ? [`${withDigits} on line ${grouped(firstLine)}.`] : []),
    ];
  }
}

/** Refuses a cell of text. Skipping such cells is the last of the choices. */
export function refuseText(cell: string, line: number, choices: OptionChoice[]): never {
  const label = `Skip cells of text${hasDigit(cell) ? ", and lose any numbers in them" : ""}`;
  refuseLine(line, "invalid_number", whyNotNumber(cell), [
    ...choices,
    { label, options: { skipText: true } },
  ]);
}
