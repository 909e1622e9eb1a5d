import { quote } from "../../../../text/printable.ts";
import { grouped, listed } from "../../../../text/wording.ts";
import { formatDecimal, parseDecimal, readable } from "../../../decimal/index.ts";
import { refuseLine } from "../../../input/index.ts";
import type { NumberOptions } from "../options.ts";
import type { Quantity } from "./cell.ts";

export interface NumberCell extends Quantity {
  line: number;
}

type MarkKind = "point" | "comma";

/**
 * Settles whether a column's decimal mark is a point or a comma. A cell with two readings, such as "1,250",
 * waits until another cell or an option shows which is meant.
 */
export class DecimalMark {
  readonly waiting: NumberCell[] = [];
  private mark: MarkKind | undefined;
  /** The first cell that showed the mark, or that was assumed to have a decimal point. */
  private evidence: NumberCell | undefined;
  private readonly options: NumberOptions;
  private readonly hasSemicolons: boolean;
  private readonly take: (cell: NumberCell, decimal: string) => void;

  constructor(options: NumberOptions, hasSemicolons: boolean, take: DecimalMark["take"]) {
    this.options = options;
    this.hasSemicolons = hasSemicolons;
    this.take = take;
    this.mark = options.decimalComma ? "comma" : options.decimalPoint ? "point" : undefined;
  }

  get isSettled(): boolean {
    return this.mark !== undefined;
  }

  /** The mark that is settled, or assumed so far. */
  get current(): MarkKind | undefined {
    return this.mark ?? (this.evidence && "point");
  }

  add(cell: NumberCell): void {
    const { point, comma } = cell;
    if (point === comma) return void this.take(cell, point as string);

    if (!point || !comma) this.observe(cell, point ? "point" : "comma");
    else if (!this.mark && cell.number.includes(".") && !this.hasSemicolons) this.evidence ??= cell;
    else if (!this.mark) return void this.waiting.push(cell);
    this.take(cell, cell[this.current as MarkKind] as string);
  }

  /** Settles the cells that still wait, or refuses them. */
  finish(): void {
    const { thousands, optionName } = this.options;
    const pointed = this.waiting.find(({ number }) => number.includes("."));
    const cell = pointed ?? this.waiting[0];
    if (!cell) return;

    if (thousands) this.settle(pointed ? "comma" : "point");
    else if (this.hasSemicolons && !pointed) this.settle("comma");
    else {
      refuseReadings(cell, [
        `${shown(cell.point)} (use ${optionName(pointed ? "decimalPoint" : "thousands")})`,
        `${shown(cell.comma)} (use ${optionName("decimalComma")})`,
      ]);
    }
  }

  /** Takes the mark from a cell that has only one reading, or refuses the cell if the column has the other. */
  private observe(cell: NumberCell, mark: MarkKind): void {
    const { current = mark, evidence } = this;
    if (mark !== current) {
      const { optionName } = this.options;
      const source = evidence
        ? `${quote(evidence.number)} on line ${grouped(evidence.line)}`
        : optionName(current === "comma" ? "decimalComma" : "decimalPoint");
      const advice = this.mark
        ? "Write the column with one decimal mark."
        : `If points separate thousands, use ${optionName("decimalComma")}.`;
      const message = `${quote(cell.number)} does not fit the decimal ${current} of ${source}. ${advice}`;
      refuseLine(cell.line, "mixed_decimal_marks", message);
    }
    if (!this.mark) this.evidence = cell;
    this.settle(mark);
  }

  private settle(mark: MarkKind): void {
    this.mark = mark;
    for (const cell of this.waiting.splice(0)) this.take(cell, cell[mark] as string);
  }
}

export function refuseReadings({ number, line }: NumberCell, readings: string[]): never {
  refuseLine(line, "ambiguous_number", `${quote(number)} could be ${listed(readings, "or")}.`);
}

/** A decimal as a message writes it. */
export function shown(decimal = ""): string {
  const value = parseDecimal(decimal);
  return value.ok ? readable(formatDecimal(value.value)) : quote(decimal);
}
