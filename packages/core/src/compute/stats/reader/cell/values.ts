// The third stage: reads each cell of the chosen column into the sample.
import { quote } from "../../../../text/printable.ts";
import { parseDecimal } from "../../../decimal/index.ts";
import { refuseLine } from "../../../input/index.ts";
import type { Sample } from "../../sample.ts";
import { SHORT_DIGITS } from "../../sums.ts";
import { type Note, Skipped } from "../note.ts";
import { type NumberOptions, namesMarks } from "../options.ts";
import { isDressedNumber, isMissing, plain, quantityOf, readingsOf } from "./kinds.ts";
import { type Cell, DecimalMark, refuseReadings, shown } from "./marks.ts";
import { addShortLines } from "./short-lines.ts";

const USUAL = /^-?\d{1,30}(?:\.\d{1,30})?$/;

/** A value as a double, and the size of its last written digit: 0.01 for "26.46". */
export interface Approximation {
  value: number;
  step: number;
}

export class Values {
  /** What every value is in, such as "$", or "" for plain numbers. Unless it is set, the first value sets it. */
  unit: string | undefined;
  private readonly sample: Sample;
  /** The sample may already hold another file's values. */
  private readonly start: number;
  private readonly options: NumberOptions;
  private readonly marks: DecimalMark;
  private readonly missingTexts: Set<string>;
  private readonly missingNumbers: Set<number>;
  private readonly missing = new Skipped();
  private readonly texts = new Skipped();
  private regrouped: string | undefined;

  constructor(sample: Sample, options: NumberOptions, hasSemicolons: boolean) {
    this.sample = sample;
    this.start = sample.count;
    this.options = options;
    this.marks = new DecimalMark(options, hasSemicolons, (cell, decimal) => this.take(cell, decimal));

    const given = (options.missing ?? []).map((text) => plain(text).toLowerCase());
    this.missingTexts = new Set(given);
    this.missingNumbers = new Set(given.flatMap((text) => readingsOf(text).point ?? []).map(Number));
  }

  get count(): number {
    return this.sample.count - this.start + this.marks.waiting.length;
  }

  /** Whether a cell is blank, has a usual mark for a missing value, or has one that the user named. */
  isMissing(cell: string): boolean {
    if (isMissing(cell)) return true;
    if (this.missingTexts.size === 0) return false;

    // -999 is also "-999.0", "-999,0" and "-999 mm".
    const { point, comma } = readingsOf(quantityOf(cell)?.number ?? "");
    const number = this.marks.mark === "comma" ? comma : (point ?? comma);
    return this.missingTexts.has(plain(cell).toLowerCase()) || this.missingNumbers.has(Number(number));
  }

  /** The number in a cell that `add` would count. */
  numberIn(cell: string): string | undefined {
    const quantity = this.isMissing(cell) ? undefined : quantityOf(cell);
    return quantity && quantity.unit === (this.unit ?? quantity.unit) ? quantity.number : undefined;
  }

  /** Counts a cell, or skips it as missing. Text is left for the caller to skip or refuse. */
  add(cell: string, line: number): "value" | "missing" | "text" {
    if (this.addUsual(cell)) return "value";
    if (this.isMissing(cell)) {
      this.missing.add(line);
      return "missing";
    }

    const quantity = quantityOf(cell);
    if (!quantity) return "text";

    this.unit ??= quantity.unit;
    if (quantity.unit !== this.unit) {
      // Among plain numbers, "3O" is a slip and not a quantity.
      if (this.unit === "") return "text";
      const message = `${quote(cell.trim())} is not in ${quote(this.unit)}, as other values are.`;
      refuseLine(line, "invalid_number", `${message} Write the whole column in one unit.`);
    }
    this.marks.add({ text: quantity.number, line }, readingsOf(quantity.number));
    return "value";
  }

  /** Refuses a cell that nothing sets apart, if a comma or a space in it may also lie between two numbers. */
  checkIsOneNumber(cell: string, line: number, ifSeparate: string): void {
    if (!/[, ]/.test(cell) || namesMarks(this.options) || this.isMissing(cell)) return;

    const { optionName } = this.options;
    const text = plain(cell);
    const { point, comma } = readingsOf(text);
    const readings = [];
    if (point) readings.push(`${shown(point)} (use ${optionName("thousands")})`);
    if (comma && comma !== point) readings.push(`${shown(comma)} (use ${optionName("decimalComma")})`);
    if (readings.length > 0)
      refuseReadings({ text, line }, [...readings, `separate numbers (${ifSeparate})`]);
  }

  /** Skips text if the user asked for that, and otherwise refuses it. `advice` comes before the general cure. */
  skipText(cell: string, line: number, advice: () => string[]): void {
    const { skipText, optionName } = this.options;
    if (skipText) return void this.texts.add(line);

    const text = cell.trim();
    const sentences = [`${quote(text)} is not a number.`, ...advice()];
    if (isDressedNumber(text)) {
      sentences.push("Write it as the other values are, with no bound or brackets, and any minus first.");
    }
    sentences.push(`To skip such cells, use ${optionName("skipText")}.`);
    refuseLine(line, "invalid_number", sentences.join(" "));
  }

  /** Adds lines of plain numbers straight from their bytes, if that is safe. Returns where they end. */
  addShortLines(block: Uint8Array, start: number): number {
    if (this.unit !== "" || this.missingTexts.size > 0) return start;
    return addShortLines(block, start, this.sample, this.marks.takesPoints);
  }

  /** What some numbers are likely to become, when the decimal mark is settled. */
  read(numbers: string[]): (Approximation | undefined)[] {
    const mark = this.marks.likely(numbers);
    return numbers.map((number) => {
      const decimal = readingsOf(number)[mark] ?? "";
      const exact = parseDecimal(decimal);
      return exact.ok ? { value: Number(decimal), step: 10 ** exact.value.exponent } : undefined;
    });
  }

  /** The values so far as doubles, with the decimal mark that they and `more` numbers are likely to have. */
  soFar(more: string[]): Float64Array {
    const mark = this.marks.likely(more);
    const taken = this.sample.since(this.start);
    const values = new Float64Array(this.count);
    values.set(taken);
    for (const [index, cell] of this.marks.waiting.entries())
      values[taken.length + index] = Number(cell[mark]);
    return values;
  }

  /** The value added last, as a double, unless some are waiting. */
  latest(): number | undefined {
    return this.marks.waiting.length > 0 ? undefined : this.sample.since(this.start).at(-1);
  }

  /** Settles what still waits. Gives the values as doubles, in their order but for any that waited. */
  finish(): { doubles: Float64Array; notes: Note[] } {
    this.marks.finish();

    const notes: Note[] = [];
    if (this.unit) notes.push({ text: `Every value is in ${quote(this.unit)}.` });
    if (this.regrouped) notes.push({ text: this.regrouped });
    notes.push(...this.missing.notes("blank or missing value"));
    notes.push(...this.texts.notes("cell that is not a number", "cells that are not numbers"));
    return { doubles: this.sample.since(this.start), notes };
  }

  /** A short cut for the great run of cells, such as -12.5 once the mark is known to be a point. */
  private addUsual(cell: string): boolean {
    if (this.unit !== "" || !USUAL.test(cell)) return false;
    if (this.missingNumbers.size > 0 && this.missingNumbers.has(Number(cell))) return false;

    const point = cell.indexOf(".");
    if (point >= 0 && this.marks.mark !== "point") return false;

    const digits = point < 0 ? cell : cell.slice(0, point) + cell.slice(point + 1);
    const places = point < 0 ? 0 : digits.length - point;
    if (digits.length <= SHORT_DIGITS) this.sample.addShort(Number(digits) + 0, places);
    else this.sample.add({ units: BigInt(digits), exponent: -places });
    return true;
  }

  private take({ text, line }: Cell, decimal: string): void {
    const value = parseDecimal(decimal);
    if (!value.ok) refuseLine(line, value.error.code, value.error.message);

    this.sample.add(value.value);
    if (text !== decimal) this.regrouped ??= `Read ${quote(text)} as ${shown(decimal)}, and others likewise.`;
  }
}
