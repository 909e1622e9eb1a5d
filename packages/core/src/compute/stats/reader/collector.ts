import { quote } from "../../../text/printable.ts";
import { counted, grouped } from "../../../text/wording.ts";
import { refuseLine } from "../../input/index.ts";
import { isMissing, isText, looksDamaged, mayBeTotalLabel, totalLabel } from "./cells.ts";
import type { Layout } from "./layout.ts";
import type { NumberOptions } from "./options.ts";
import { extent, type Row, unquoted } from "./rows.ts";
import type { Values } from "./values.ts";

/** Takes one column from each row of data. A row labelled as a total waits to see whether it is the last. */
export class Collector {
  private totals: Row[] = [];
  private countedTotal: Row | undefined;
  private doubtful: { label: string; line: number } | undefined;
  private readonly values: Values;
  /** The row that shows how many cells to expect. A list has none. */
  private readonly model: Row | undefined;
  private readonly index: number;
  /** The fewest cells in a row of data. Some programs end every row with a separator. */
  private readonly narrowest: number;

  constructor(values: Values, model?: Row, index = 0, narrowest = 0) {
    this.narrowest = narrowest;
    this.values = values;
    this.model = model;
    this.index = index;
  }

  get isHolding(): boolean {
    return this.totals.length > 0;
  }

  add(row: Row): void {
    if (extent(row) === 0) return;
    // A label that data have followed, such as the grade "Average", is an ordinary one from then on.
    const label = totalLabel(row.cells);
    const isOrdinary = !label || label === totalLabel(this.countedTotal?.cells ?? []) || this.isGrade(row);
    if (!isOrdinary) return void this.totals.push(row);

    const [first = ""] = row.cells;
    if (!label && mayBeTotalLabel(first)) this.doubtful ??= { label: first.trim(), line: row.line };

    // A footnote under a total holds no value, and leaves it the last.
    if (this.isHolding && !isMissing(row.cells[this.index] ?? "")) {
      this.countedTotal ??= this.totals[0];
      for (const total of this.totals.splice(0)) this.take(total);
    }
    this.take(row);
  }

  notes(): string[] {
    const notes = this.totals.slice(0, MOST_NAMED).map((row) => `Skipped ${describeTotal(row)}.`);
    const others = this.totals.length - notes.length;
    if (others > 0) notes.push(`Skipped ${counted(others, "more row")} like those.`);
    if (this.countedTotal) notes.push(`Counted ${describeTotal(this.countedTotal)}, since data follow it.`);
    if (this.doubtful) {
      const { label, line } = this.doubtful;
      notes.push(
        `Counted the row labelled ${quote(label)} on line ${grouped(line)}: remove it if it is a total.`,
      );
    }
    return notes;
  }

  /** "Average" after a row's own id is a grade, not its label. */
  private isGrade({ cells }: Row): boolean {
    const at = cells.findIndex(isText);
    const hasId = cells.slice(0, at).some((cell, index) => index !== this.index && !isMissing(cell));
    return hasId && /^\s*(mean|average)/i.test(cells[at] as string);
  }

  /** Whether cells have spilled to the right, as "1,250" with no quotes makes them. */
  private isMisshapen(row: Row, model: Row): boolean {
    const { cells } = row;
    if (cells.length <= model.cells.length) return false;
    if (extent(row) > extent(model)) return true;

    // An empty last column takes the spill unseen.
    return cells.length > this.narrowest && SPLIT_THOUSANDS.test(cells.slice(0, this.index + 2).join("\t"));
  }

  private take(row: Row): void {
    const { model, values } = this;
    const { cells, line } = row;
    const cell = cells[this.index];

    if (model && (cell === undefined || this.isMisshapen(row, model))) {
      const cause =
        cells.length > model.cells.length ? " Is there a separator in a cell with no quotes?" : "";
      const counts = `${counted(cells.length, "cell")}, but line ${grouped(model.line)} has ${model.cells.length}`;
      refuseLine(line, "uneven_row", `${quote(cells.join(" "))} has ${counts}.${cause}`);
    }

    const text = cell as string;
    if (model) values.add(text, line);
    else if (unquoted(text) === text) values.addBare(text, line);
    else values.add(unquoted(text), line);
  }
}

const MOST_NAMED = 4;
const SPLIT_THOUSANDS = /(^|\t) *-?[1-9]\d{0,2}\t\d{3}(\.\d+)?(\t|$)/;

function describeTotal({ cells, line }: Row): string {
  return `the row labelled ${quote(totalLabel(cells) as string)} on line ${grouped(line)}`;
}

/** Says what lies above the data. A supposed header that looks like a damaged value is refused instead. */
export function notesOnLayout(
  { titles, header, units }: Layout,
  index: number,
  options: NumberOptions,
): string[] {
  const name = header?.cells[index] ?? "";
  if (header && !options.header && options.column === undefined && looksDamaged(name)) {
    const advice = `If this line is the header, use ${options.optionName("header")}.`;
    refuseLine(header.line, "invalid_number", `${quote(name)} is not a number. ${advice}`);
  }

  const notes = [];
  if (titles[0]) {
    const text = quote(titles[0].cells.join(" ").trim());
    notes.push(
      `Skipped ${counted(titles.length, "title row")}${titles.length > 1 ? ", from" : ":"} ${text}.`,
    );
  }
  if (header) notes.push(`Skipped the header ${quote(name)} on line ${grouped(header.line)}.`);
  if (units) notes.push(`Skipped the units on line ${grouped(units.line)}.`);
  return notes;
}
