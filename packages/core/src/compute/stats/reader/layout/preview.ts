import { LineSet, parseLines } from "../rows/line-set.ts";
import type { Row } from "../rows/row.ts";
import type { Column } from "./columns.ts";
import { isBlank, LAST_ROWS } from "./shape.ts";

/** A table as it was read, to be shown. It is made even if the reading is refused, since a choice may be the cure. */
export interface Preview {
  /** The first and last rows, and those around the lines that were asked for. */
  rows: { line: number; cells: string[]; isCounted: boolean; isAfterGap: boolean }[];
  headerLine: number | undefined;
  /** The columns that may hold numbers. */
  columns: Column[];
  /** The chosen column and the column of the rows' labels, by their numbers. */
  column: number | undefined;
  labelColumn: number | undefined;
  /** The first and last lines that were counted. */
  lines: { from: number; to: number } | undefined;
  /** The line below the titles and the header. */
  firstLine: number;
  /** The lines of the summaries and the ambiguous rows that were not counted. */
  skippedLines: number[];
}

/** The `lines` option that leaves out a row that was read, or reads one that was left out, and changes no other. */
export function toggleLine(
  { firstLine, skippedLines }: Preview,
  given: string | undefined,
  line: number,
): string {
  const parsed = parseLines(given ?? "");
  const all = parsed.ok ? parsed.value : new LineSet();
  const lines = all.without(skippedLines.filter((skipped) => skipped <= line));
  if (line < firstLine) return lines.between(firstLine).including(line).toString();
  return (lines.has(line) ? lines.without([line]) : lines.including(line)).toString();
}

const FIRST_ROWS = 60;

const ROWS_AROUND = 10;
const MAX_COLUMNS = 100;
const MAX_CHARACTERS = 40;

/** Keeps the rows that a preview shows. */
export class PreviewRows {
  private readonly kept: { row: Row; position: number }[] = [];
  private readonly latest: { row: Row; position: number }[] = [];
  private position = 0;
  private readonly wanted: number[];

  constructor(wantedLines: (number | undefined)[]) {
    this.wanted = wantedLines.flatMap((line) => (line && Number.isFinite(line) ? line : []));
  }

  /** The first line, from this one on, that must not be skipped. */
  nextWanted(line: number): number {
    const ahead = this.wanted.filter((wanted) => wanted + ROWS_AROUND >= line);
    return this.position < FIRST_ROWS ? line : Math.min(...ahead) - ROWS_AROUND;
  }

  add(row: Row, isAfterGap = false): void {
    if (isBlank(row)) return;

    const entry = { row, position: this.position + Number(isAfterGap) };
    const isWanted = this.wanted.some((line) => Math.abs(row.line - line) <= ROWS_AROUND);
    if (this.position < FIRST_ROWS || isWanted)
      this.kept.push(...this.latest.splice(0).slice(-ROWS_AROUND), entry);
    else if (this.latest.push(entry) > LAST_ROWS) this.latest.shift();
    this.position = entry.position + 1;
  }

  /** `cellsOf` gives the cells to show for a row. */
  rows(cellsOf: (row: Row) => string[]): Preview["rows"] {
    return [...this.kept, ...this.latest].map(({ row, position }, index, all) => ({
      line: row.line,
      cells: cellsOf(row)
        .slice(0, MAX_COLUMNS)
        .map((cell) => (cell.length > MAX_CHARACTERS ? `${cell.slice(0, MAX_CHARACTERS)}…` : cell)),
      isCounted: row.isCounted === true,
      isAfterGap: position > (all[index - 1]?.position ?? -1) + 1,
    }));
  }
}
