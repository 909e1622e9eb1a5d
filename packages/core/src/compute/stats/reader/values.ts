import { quote } from "../../../text/printable.ts";
import { counted, grouped, listed } from "../../../text/wording.ts";
import { type Decimal, formatDecimal, parseDecimal, readable } from "../../decimal/index.ts";
import { refuseLine } from "../../input/index.ts";
import { Sample } from "../sample.ts";
import { SHORT_DIGITS } from "../sums.ts";
import { isDressedNumber, isMissing, looksDamaged, plain, type Readings, readingsOf } from "./cells.ts";
import { type NumberOptions, namesMarks } from "./options.ts";

type Mark = keyof Readings;

const USUAL = /^-?\d{1,30}(?:\.\d{1,30})?$/;

interface Cell {
  text: string;
  line: number;
}

/**
 * Gathers one column's numbers, and settles its decimal mark. A cell with two readings, such as "1,250",
 * waits until another cell or an option shows which is meant.
 */
export class Values {
  readonly sample: Sample = new Sample();
  private mark: Mark | undefined;
  /** The first cell that showed the mark, or that was read as having a decimal point for want of a sign. */
  private witness: Cell | undefined;
  private waiting: (Cell & Readings)[] = [];
  private countAtLastWait = -1;
  private regrouped: string | undefined;
  private missing = 0;
  private firstMissingLine = 0;
  private readonly options: NumberOptions;
  /** Semicolons separate cells in the countries that write decimal commas. */
  private readonly hasSemicolons: boolean;

  constructor(options: NumberOptions, hasSemicolons: boolean) {
    this.options = options;
    this.hasSemicolons = hasSemicolons;
    if (options.decimalComma) this.mark = "comma";
    else if (options.decimalPoint) this.mark = "point";
  }

  /** Whether a number with a decimal point may go straight into the sample. */
  get takesPoints(): boolean {
    return this.mark === "point" || (this.mark === undefined && this.witness !== undefined);
  }

  add(cell: string, line: number): void {
    if (this.addUsual(cell)) return;

    const text = plain(cell);
    const readings = readingsOf(text);
    const { point, comma } = readings;

    if (point === undefined && comma === undefined) this.skip(cell.trim(), line);
    else if (point === comma) this.take(text, point as string, line);
    else if (point === undefined || comma === undefined) this.addClear({ text, line }, readings);
    else if (this.mark) this.take(text, readings[this.mark] as string, line);
    else if (text.includes(".") && !this.hasSemicolons) {
      this.witness ??= { text, line };
      this.take(text, point, line);
    } else {
      this.waiting.push({ text, line, point, comma });
      this.countAtLastWait = this.sample.count;
    }
  }

  /** Adds a cell that nothing sets apart, so that a comma or a space in it may also lie between two numbers. */
  addBare(cell: string, line: number, { isInList = false } = {}): void {
    if (this.addUsual(cell)) return;

    const { optionName } = this.options;
    const text = plain(cell);
    const { point, comma } = readingsOf(text);
    const hasSpace = cell.trim().includes(" ");
    const isDoubtful = (hasSpace || text.includes(",")) && (point ?? comma) !== undefined;

    if (isDoubtful && !namesMarks(this.options)) {
      const readings = [];
      if (point) readings.push(`${shown(point)} (use ${optionName("thousands")})`);
      if (comma && comma !== point) readings.push(`${shown(comma)} (use ${optionName("decimalComma")})`);
      const cure = hasSpace || isInList ? "give one a line" : `choose one with ${optionName("column")}`;
      this.refuseReadings({ text, line }, [...readings, `separate numbers (${cure})`]);
    }
    this.add(cell, line);
  }

  /** Settles what still waits. Gives the value that came last, if there was any, and the notes. */
  finish(): { last: Decimal | undefined; notes: string[] } {
    const { sample } = this;
    const unwaited = sample.count > Math.max(this.countAtLastWait, 0) ? sample.last() : undefined;
    if (this.waiting.length > 0) this.settle(this.markByDefault());

    const notes = this.regrouped ? [this.regrouped] : [];
    if (this.missing > 0) {
      const where = `${this.missing > 1 ? "the first " : ""}on line ${grouped(this.firstMissingLine)}`;
      notes.push(`Skipped ${counted(this.missing, "blank or missing value")}, ${where}.`);
    }
    return { last: unwaited ?? (sample.count > 0 ? sample.last() : undefined), notes };
  }

  /** A short cut for the great run of cells, such as -12.5 once the mark is known to be a point. */
  private addUsual(cell: string): boolean {
    if (!USUAL.test(cell)) return false;

    const point = cell.indexOf(".");
    if (point >= 0 && this.mark !== "point") return false;

    const digits = point < 0 ? cell : cell.slice(0, point) + cell.slice(point + 1);
    const places = point < 0 ? 0 : digits.length - point;
    if (digits.length <= SHORT_DIGITS) this.sample.addShort(Number(digits) + 0, places);
    else this.sample.add({ units: BigInt(digits), exponent: -places });
    return true;
  }

  private skip(text: string, line: number): void {
    if (isMissing(text)) {
      if (this.missing++ === 0) this.firstMissingLine = line;
      return;
    }

    let advice = "";
    if (isDressedNumber(text))
      advice = " Write it with no currency, percent sign, bound or brackets, and any minus first.";
    else if (/^[\d.+-]+([\s,;]+[\d.+-]+)+$/.test(text.slice(0, 200))) {
      advice =
        " Give one number a line, all of them on one line, or a table with commas, semicolons or tabs.";
    } else if (this.sample.count + this.waiting.length === 0 && !this.options.header && !looksDamaged(text)) {
      advice = ` If this line names the columns and is not data, use ${this.options.optionName("header")}.`;
    }
    refuseLine(line, "invalid_number", `${quote(text)} is not a number.${advice}`);
  }

  /** Adds a cell that has one reading, and so shows the mark. */
  private addClear(cell: Cell, readings: Readings): void {
    const mark = readings.point === undefined ? "comma" : "point";
    const expected = this.mark ?? (this.witness ? "point" : mark);
    if (mark !== expected) {
      const { witness } = this;
      const { optionName } = this.options;
      const source = witness
        ? `${quote(witness.text)} on line ${grouped(witness.line)}`
        : optionName(expected === "comma" ? "decimalComma" : "decimalPoint");
      const advice = this.mark ? "" : ` If points separate thousands, use ${optionName("decimalComma")}.`;
      const message = `${quote(cell.text)} does not fit the decimal ${expected} of ${source}.${advice}`;
      refuseLine(cell.line, "mixed_decimal_marks", message);
    }

    if (!this.mark) {
      this.witness = cell;
      this.settle(mark);
    }
    this.take(cell.text, readings[mark] as string, cell.line);
  }

  private settle(mark: Mark): void {
    this.mark = mark;
    for (const cell of this.waiting) this.take(cell.text, cell[mark] as string, cell.line);
    this.waiting = [];
  }

  private markByDefault(): Mark {
    const { thousands, optionName } = this.options;
    const pointed = this.waiting.find(({ text }) => text.includes("."));
    if (thousands) return pointed ? "comma" : "point";
    if (this.hasSemicolons && !pointed) return "comma";

    const cell = pointed ?? (this.waiting[0] as Cell & Readings);
    this.refuseReadings(cell, [
      `${shown(cell.point)} (use ${optionName(pointed ? "decimalPoint" : "thousands")})`,
      `${shown(cell.comma)} (use ${optionName("decimalComma")})`,
    ]);
  }

  private take(text: string, decimal: string, line: number): void {
    const value = parseDecimal(decimal);
    if (!value.ok) refuseLine(line, value.error.code, value.error.message);

    this.sample.add(value.value);
    if (text !== decimal) this.regrouped ??= `Read ${quote(text)} as ${shown(decimal)}, and others likewise.`;
  }

  private refuseReadings({ text, line }: Cell, readings: string[]): never {
    refuseLine(line, "ambiguous_number", `${quote(text)} could be ${listed(readings, "or")}.`);
  }
}

function shown(decimal = ""): string {
  const value = parseDecimal(decimal);
  return value.ok ? readable(formatDecimal(value.value)) : quote(decimal);
}
