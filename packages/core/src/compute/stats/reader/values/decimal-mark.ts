import type { OptionChoice } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import { grouped } from "../../../../text/wording.ts";
import { formatDecimal, parseDecimal, readable } from "../../../decimal/index.ts";
import { refuseLine } from "../../../input/index.ts";
import type { NumberOptions } from "../options.ts";
import type { Quantity } from "./cell.ts";

type Mark = "point" | "comma";

/** Decides whether a column's decimal mark is a point or a comma, from the options or from its cells. */
export class DecimalMark {
  current: Mark | undefined;
  /** The mark is only taken to be a point, since a number such as 1.250 has had one. */
  isAssumed = false;
  /** The number that showed the mark, and its line, for a message. */
  private evidence: string | undefined;
  /** The mark that a cell further down shows. */
  private ahead: Mark | undefined;
  private readonly options: NumberOptions;
  private readonly hasSemicolons: boolean;

  constructor(options: NumberOptions, hasSemicolons: boolean) {
    this.options = options;
    this.hasSemicolons = hasSemicolons;
    this.current = options.decimalComma ? "comma" : options.decimalPoint ? "point" : undefined;
  }

  /** Looks through numbers that are yet to be read, since one with a single reading can settle "1,250" above it. */
  lookAhead(quantities: (Quantity | undefined)[]): void {
    const clear = quantities.find((quantity) => quantity && !(quantity.point && quantity.comma));
    this.ahead ??= clear && (clear.point ? "point" : "comma");
  }

  /** The plain decimal that a number means. */
  read(quantity: Quantity, line: number): string {
    const { number, point, comma } = quantity;
    if (point === comma) return point as string;

    const isClear = !point || !comma;
    if (!isClear && this.current && !this.isAssumed) return quantity[this.current] as string;

    const isAssumed = !isClear && number.includes(".") && !this.hasSemicolons;
    const mark = isClear ? (point ? "point" : "comma") : isAssumed ? "point" : this.choose(quantity, line);
    if (mark !== (this.current ?? mark)) this.refuseMixed(number, line);
    if (!this.current || (this.isAssumed && !isAssumed)) {
      this.evidence = `${quote(number)} on line ${grouped(line)}`;
      this.isAssumed = isAssumed;
    }
    this.current = mark;
    return quantity[mark] as string;
  }

  private choose(quantity: Quantity, line: number): Mark {
    const hasPoint = quantity.number.includes(".");
    if (this.ahead) return this.ahead;
    if (this.options.thousands) return hasPoint ? "comma" : "point";
    if (this.hasSemicolons && !hasPoint) return "comma";
    askReading(quantity, line);
  }

  private refuseMixed(number: string, line: number): never {
    const source = this.evidence ? `of ${this.evidence}` : "that was asked for";
    const message = `${quote(number)} does not fit the decimal ${this.current} ${source}. Write the column with one decimal mark.`;
    const choices = this.isAssumed
      ? [{ label: "Points separate thousands", options: { decimalComma: true } }]
      : [];
    refuseLine(line, "mixed_decimal_marks", message, choices);
  }
}

/** Asks how to read a number. `others` are the choices that make it more than one. */
export function askReading(
  { number, point, comma }: Quantity,
  line: number,
  others: OptionChoice[] = [],
): never {
  const choices: OptionChoice[] = [];
  const pointOption = number.includes(".") ? "decimalPoint" : "thousands";
  if (point) choices.push({ label: `It is ${shown(point)}`, options: { [pointOption]: true } });
  if (comma && comma !== point)
    choices.push({ label: `It is ${shown(comma)}`, options: { decimalComma: true } });
  refuseLine(line, "ambiguous_number", `${quote(number)} can be read in more than one way.`, [
    ...choices,
    ...others,
  ]);
}

/** A decimal as a message writes it. */
export function shown(decimal: string): string {
  const value = parseDecimal(decimal);
  return value.ok ? readable(formatDecimal(value.value)) : quote(decimal);
}
