// Adds the cells of one column or list to a sample, in one unit and with one decimal mark.
import { quote } from "../../../../text/printable.ts";
import { parseDecimal } from "../../../decimal/index.ts";
import { refuseLine } from "../../../input/index.ts";
import type { Sample } from "../../sample.ts";
import { hasNumberStyle, type NumberOptions } from "../options.ts";
import { Tally } from "../tally.ts";
import { hasDigit, isMissing, isNumberWithSymbol, normalized, type Quantity, quantityOf } from "./cell.ts";
import { DecimalMark, type NumberCell, refuseReadings, shown } from "./decimal-mark.ts";

export class Values {
  /** What every value is in, such as "$", or "" for plain numbers. Unless it is set, the first value sets it. */
  unit: string | undefined;
  readonly missing: Tally = new Tally();
  readonly texts: Tally = new Tally();
  readonly textsWithDigits: Tally = new Tally();
  /** The first number that had thousands or a decimal comma, and what it was read as. */
  rewritten: { number: string; decimal: string } | undefined;
  readonly sample: Sample;
  readonly decimalMark: DecimalMark;
  /** The numbers that the user named as missing, under either decimal mark. */
  readonly missingReadings: Set<number>;
  private readonly missingNumbers: Quantity[];
  private readonly missingTexts: Set<string>;
  /** The sample may already hold another file's values. */
  private readonly start: number;
  private readonly options: NumberOptions;

  constructor(sample: Sample, options: NumberOptions, hasSemicolons: boolean) {
    this.sample = sample;
    this.start = sample.count;
    this.options = options;
    this.decimalMark = new DecimalMark(options, hasSemicolons, (cell, decimal) => this.store(cell, decimal));

    const given = (options.missing ?? []).map((text) => normalized(text.trim()).toLowerCase());
    this.missingTexts = new Set(given);
    this.missingNumbers = given.flatMap((text) => quantityOf(text) ?? []);
    this.missingReadings = new Set(
      this.missingNumbers.flatMap(({ point, comma }) => [Number(point), Number(comma)]),
    );
  }

  get count(): number {
    return this.sample.count - this.start + this.decimalMark.waiting.length;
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
    return quantity !== undefined && (this.unit !== "" || quantity.unit === "");
  }

  add(quantity: Quantity, cell: string, line: number): void {
    this.unit ??= quantity.unit;
    if (quantity.unit !== this.unit) {
      const message = `${quote(cell)} is not in ${quote(this.unit)}, as other values are.`;
      refuseLine(line, "invalid_number", `${message} Write the whole column in one unit.`);
    }
    const { number, unit, point, comma } = quantity;
    this.decimalMark.add({ number, unit, point, comma, line });
  }

  /** Refuses an unquoted number in a list if a comma or a space in it may also lie between two numbers. */
  checkIsOneNumber(quantity: Quantity, line: number, ifSeparate: string): void {
    const { number, unit, point, comma } = quantity;
    if (unit || !/[, ]/.test(number) || hasNumberStyle(this.options)) return;

    const { optionName } = this.options;
    const readings = point ? [`${shown(point)} (use ${optionName("thousands")})`] : [];
    if (comma && comma !== point) readings.push(`${shown(comma)} (use ${optionName("decimalComma")})`);
    refuseReadings({ ...quantity, line }, [...readings, `separate numbers (${ifSeparate})`]);
  }

  /** Skips a cell of text if the user asked for that. Otherwise refuses it, with `advice` before the general cure. */
  skipText(cell: string, line: number, advice: () => string[]): void {
    const { skipText, optionName } = this.options;
    if (skipText) {
      this.texts.add(line);
      if (hasDigit(cell)) this.textsWithDigits.add(line);
      return;
    }

    const sentences = [`${quote(cell)} is not a number.`, ...advice()];
    if (cell.startsWith("=")) {
      sentences.splice(
        1,
        0,
        "It is a formula with no stored result: open the file in a spreadsheet, and save it.",
      );
    } else if (isNumberWithSymbol(cell)) {
      sentences.push("Write it as the other values are, with no bound or brackets, and any minus first.");
    }
    const loss = hasDigit(cell) ? ", and lose the numbers in them" : "";
    refuseLine(
      line,
      "invalid_number",
      `${sentences.join(" ")} To skip such cells${loss}, use ${optionName("skipText")}.`,
    );
  }

  toDouble({ point, comma }: Quantity): number {
    return Number(this.decimalMark.current === "comma" ? (comma ?? point) : (point ?? comma));
  }

  /** Settles the decimal mark, and gives the values so far. They are in order, but for any that had to wait. */
  settle(): Float64Array {
    this.decimalMark.finish();
    return this.sample.since(this.start);
  }

  private store({ number, line }: NumberCell, decimal: string): void {
    const value = parseDecimal(decimal);
    if (!value.ok) refuseLine(line, value.error.code, value.error.message);

    this.sample.add(value.value);
    if (number !== decimal) this.rewritten ??= { number, decimal };
  }
}
