import { isBlank, isComment, type Row } from "./rows/row.ts";
import { hasDigit } from "./values/cell.ts";

/** Counts the lines that were left out for one reason, and remembers the first. */
export class Tally {
  count = 0;
  firstLine = Number.POSITIVE_INFINITY;

  add(line: number, count = 1): void {
    this.count += count;
    this.firstLine = Math.min(this.firstLine, line);
  }
}

/** Counts the rows outside the lines that the user gave. */
export class OutsideRows {
  count = 0;
  withNumbers = 0;

  /** A `change` of -1 takes a row back, as when it turns out to be the header. */
  add(row: Row, change = 1): void {
    if (isBlank(row) || isComment(row.cells)) return;
    this.count += change;
    if (row.cells.some(hasDigit)) this.withNumbers += change;
  }
}
