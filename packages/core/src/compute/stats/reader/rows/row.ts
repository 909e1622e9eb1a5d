/** A line of a text, or a row of a sheet. Its cells are decoded, trimmed and unquoted. */
export interface Row {
  /** The line that the row begins on. */
  line: number;
  cells: string[];
  /** A space follows its first separator, as in "Exported Dec 1, 2026". */
  isSpaced?: boolean;
  /** In a list, the line was in quotes, so a comma in it separates nothing. */
  isQuoted?: boolean;
  /** In a sheet, what is stored for each filled cell, by its index. */
  stored?: Record<number, StoredCell>;
  isHidden?: boolean;
  isCounted?: boolean;
}

export interface StoredCell {
  /** The cell as a spreadsheet would show it. A formula with no result is shown as itself. */
  text: string;
  /** The decimal, if the cell is stored as a number and is not a date or a time. */
  number?: string;
  isPercentage?: boolean;
  /** An aggregate works on a range of its own column, as a total does. */
  formula?: "aggregate" | "other" | undefined;
}

export function unquoted(cell: string): string {
  const isQuoted = cell.length > 1 && cell.startsWith('"') && cell.endsWith('"');
  return isQuoted ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
}
