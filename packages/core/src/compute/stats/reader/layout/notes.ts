// Says what was counted and skipped.
import { quote } from "../../../../text/printable.ts";
import { counted, grouped } from "../../../../text/wording.ts";
import type { Row } from "../rows/row.ts";
import { hasDigit } from "../values/cell.ts";
import type { ColumnReader } from "./column-reader.ts";
import { type Column, describeColumn } from "./columns.ts";
import type { Layout } from "./header.ts";
import { isBlank, isComment } from "./shape.ts";

/** Counts the rows outside the lines that the user gave. */
export class OutsideRows {
  private count = 0;
  private withNumbers = 0;

  /** A `change` of -1 takes a row back, as when it turns out to be the header. */
  add(row: Row, change = 1): void {
    if (isBlank(row) || isComment(row.cells)) return;
    this.count += change;
    if (row.cells.some(hasDigit)) this.withNumbers += change;
  }

  notes(): string[] {
    const numbers = `${this.withNumbers > 0 ? grouped(this.withNumbers) : "none"} with a number`;
    return this.count > 0
      ? [`Left out ${counted(this.count, "row")} outside the lines given, ${numbers}.`]
      : [];
  }
}

/** A list has no column to name. */
export function countedNotes(
  { first, latest, entries }: ColumnReader,
  count: number,
  column: Column | undefined,
): string[] {
  const last = latest.at(-1);
  if (!first || !last) return [];

  const [top, bottom] = [first, last].map(({ row, label }) => {
    const name = label || (entries.index > 0 && row.cells[0]);
    return `line ${grouped(row.line)}${name ? ` (${quote(name)})` : ""}`;
  });
  const where = first.row.line === last.row.line ? `on ${top}` : `from ${top} to ${bottom}`;
  return [
    `Counted ${counted(count, "value")}${column ? ` in column ${describeColumn(column)}` : ""}, ${where}.`,
  ];
}

export function layoutNotes(
  { titles, header, units, fullMarks, rowNames }: Layout,
  column: Column,
): string[] {
  const notes: string[] = [];
  if (titles[0]) {
    const start = `${titles.length > 1 ? ", from" : ":"} ${quote(titles[0].cells.join(" ").trim())}`;
    notes.push(`Skipped ${counted(titles.length, "title row")}${start}.`);
  }
  if (header) notes.push(`Skipped the header ${quote(column.name)} on line ${grouped(header.line)}.`);
  if (units) notes.push(`Skipped the units on line ${grouped(units.line)}.`);
  if (fullMarks) notes.push(`Skipped the full marks on line ${grouped(fullMarks.line)}.`);
  if (rowNames === "yes")
    notes.push("The header is one cell short, so each row's first cell was read as its name.");
  return notes;
}
