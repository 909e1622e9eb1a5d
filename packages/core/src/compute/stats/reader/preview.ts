import { allOffered, type ColumnName } from "./range/columns.ts";
import type { Layout } from "./range/layout.ts";
import { extent, type Row, type RowDecoder } from "./split/rows.ts";

/** A table as it was read, to be shown. It is made even if the reading is refused, since a choice may be the cure. */
export interface Preview {
  /** The first and last rows, and those around a first line that the user gave. */
  rows: (Row & { isCounted: boolean; isAfterGap: boolean })[];
  headerLine: number | undefined;
  /** The columns that may hold numbers. */
  columns: ColumnName[];
  column: number | undefined;
  /** The first and last lines that were counted. */
  lines: { from: number; to: number } | undefined;
}

/** Rows kept at each end. The reader goes on for `ROWS_AROUND` after a last line that the user gave. */
const ROWS_AT_ENDS = 40;
export const ROWS_AROUND = 10;
const MOST_COLUMNS = 100;
const MOST_CHARACTERS = 40;

/** Keeps the rows that a preview shows. */
export class PreviewRows {
  private readonly kept: { row: Row; place: number }[] = [];
  private latest: { row: Row; place: number }[] = [];
  private seen = 0;
  private readonly from: number;

  constructor(from = 0) {
    this.from = from;
  }

  add(row: Row): void {
    const entry = { row, place: this.seen++ };
    if (this.seen <= ROWS_AT_ENDS || Math.abs(row.line - this.from) <= ROWS_AROUND) {
      this.kept.push(...this.latest.splice(0).slice(-ROWS_AROUND), entry);
    } else if (this.latest.push(entry) === 2 * ROWS_AT_ENDS) this.latest = this.latest.slice(ROWS_AT_ENDS);
  }

  /** Notes that some lines went by with no rows made for them. */
  skip(): void {
    this.seen++;
  }

  preview(
    layout: Layout | undefined,
    decoder: RowDecoder,
    counted: Pick<Preview, "column" | "lines"> & { has: (row: Row) => boolean },
  ): Preview {
    const entries = [...this.kept, ...this.latest.slice(-ROWS_AT_ENDS)];
    const header = layout?.header;
    const rows = entries.flatMap(({ row: bytes, place }, index) => {
      const row = bytes.line === header?.line ? header : decoder.row(bytes);
      const isAfterGap = place > (entries[index - 1]?.place ?? -1) + 1;
      if (extent(row) === 0 && !isAfterGap) return [];

      const cells = row.cells.slice(0, MOST_COLUMNS).map(clipped);
      return [{ line: row.line, cells, isCounted: counted.has(row), isAfterGap }];
    });
    const columns = layout ? allOffered(layout.offer) : [];
    return { rows, headerLine: header?.line, columns, column: counted.column, lines: counted.lines };
  }
}

function clipped(cell: string): string {
  const text = cell.trim();
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}
