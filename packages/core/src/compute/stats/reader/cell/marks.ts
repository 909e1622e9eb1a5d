import { quote } from "../../../../text/printable.ts";
import { grouped, listed } from "../../../../text/wording.ts";
import { formatDecimal, parseDecimal, readable } from "../../../decimal/index.ts";
import { refuseLine } from "../../../input/index.ts";
import type { NumberOptions } from "../options.ts";
import { type Readings, readingsOf } from "./kinds.ts";

export type Mark = keyof Readings;

export interface Cell {
  text: string;
  line: number;
}

/**
 * Settles whether a column's decimal mark is a point or a comma. A cell with two readings, such as "1,250",
 * waits until another cell or an option shows which is meant.
 */
export class DecimalMark {
  mark: Mark | undefined;
  waiting: (Cell & Readings)[] = [];
  /** The first cell that showed the mark, or that was read as having a decimal point for want of a sign. */
  private witness: Cell | undefined;
  private readonly options: NumberOptions;
  /** Semicolons separate cells in the countries that write decimal commas. */
  private readonly hasSemicolons: boolean;
  private readonly take: (cell: Cell, decimal: string) => void;

  constructor(options: NumberOptions, hasSemicolons: boolean, take: (cell: Cell, decimal: string) => void) {
    this.options = options;
    this.hasSemicolons = hasSemicolons;
    this.take = take;
    if (options.decimalComma) this.mark = "comma";
    else if (options.decimalPoint) this.mark = "point";
  }

  /** Whether a number with a decimal point may go straight into the sample. */
  get takesPoints(): boolean {
    return this.mark === "point" || (this.mark === undefined && this.witness !== undefined);
  }

  /** Adds a cell that has at least one reading. */
  add(cell: Cell, readings: Readings): void {
    const { point, comma } = readings;
    if (point === comma) this.take(cell, point as string);
    else if (point === undefined || comma === undefined) this.addClear(cell, readings);
    else if (this.mark) this.take(cell, readings[this.mark] as string);
    else if (cell.text.includes(".") && !this.hasSemicolons) {
      this.witness ??= cell;
      this.take(cell, point);
    } else this.waiting.push({ ...cell, point, comma });
  }

  /** The mark that these further numbers would most likely settle on. */
  likely(numbers: string[]): Mark {
    const clear = numbers.map(readingsOf).find(({ point, comma }) => !point !== !comma);
    if (this.mark || clear) return this.mark ?? (clear?.point ? "point" : "comma");
    return this.hasSemicolons ? "comma" : "point";
  }

  /** Settles what still waits, or refuses it. */
  finish(): void {
    const [first] = this.waiting;
    if (!first) return;

    const { thousands, optionName } = this.options;
    const pointed = this.waiting.find(({ text }) => text.includes("."));
    if (thousands) this.settle(pointed ? "comma" : "point");
    else if (this.hasSemicolons && !pointed) this.settle("comma");
    else {
      const cell = pointed ?? first;
      refuseReadings(cell, [
        `${shown(cell.point)} (use ${optionName(pointed ? "decimalPoint" : "thousands")})`,
        `${shown(cell.comma)} (use ${optionName("decimalComma")})`,
      ]);
    }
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
      const advice = this.mark
        ? "Write the column with one decimal mark."
        : `If points separate thousands, use ${optionName("decimalComma")}.`;
      const message = `${quote(cell.text)} does not fit the decimal ${expected} of ${source}. ${advice}`;
      refuseLine(cell.line, "mixed_decimal_marks", message);
    }

    if (!this.mark) {
      this.witness = cell;
      this.settle(mark);
    }
    this.take(cell, readings[mark] as string);
  }

  private settle(mark: Mark): void {
    this.mark = mark;
    for (const cell of this.waiting.splice(0)) this.take(cell, cell[mark] as string);
  }
}

export function refuseReadings({ text, line }: Cell, readings: string[]): never {
  refuseLine(line, "ambiguous_number", `${quote(text)} could be ${listed(readings, "or")}.`);
}

/** A decimal as a message writes it. */
export function shown(decimal = ""): string {
  const value = parseDecimal(decimal);
  return value.ok ? readable(formatDecimal(value.value)) : quote(decimal);
}
