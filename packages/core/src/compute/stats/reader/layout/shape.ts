// What a row looks like, before any column is chosen.
import type { Row } from "../rows/row.ts";
import { isMissing, isQuantity, SPREADSHEET_ERROR } from "../values/cell.ts";

/** The shape of a table is judged from this many lines. */
export const OPENING_LINES = 1000;

/** This many last rows are shown in a preview, and are never left to the fast path. */
export const LAST_ROWS = 40;

/** How many cells there are up to the last that is filled. */
export function extent({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== "") + 1;
}

/** Whether a row is empty, a ruled line, a pasted code fence or Excel's "sep=" line. */
export function isBlank(row: Row): boolean {
  const [first = ""] = row.cells;
  if (/^([-=+_|]{3}|[+|:]-)/.test(first)) return /^[\s|+:=_-]*$/.test(row.cells.join(""));
  return extent(row) === 0 || first.startsWith("```") || (row.line === 1 && /^sep=/i.test(first));
}

/** Whether a cell begins as a comment does, and not as "#N/A" or "#DIV/0!" does. */
export function hasCommentMark(cell = ""): boolean {
  return /^(#|\/\/)/.test(cell) && !isMissing(cell) && !SPREADSHEET_ERROR.test(cell);
}

/** "# taken in 2024" and "#note" are comments. "#1,50", "# 1,50", "# of pupils,30" and "#,name" are not. */
export function isComment(cells: string[]): boolean {
  const [first = ""] = cells;
  if (!hasCommentMark(first)) return false;
  if (first === "#") return cells.length === 1;
  return !cells.some(isQuantity) || /^(\/\/|##|#\s(?!\d+$|of\s))/.test(first);
}

/** The number that occurs most often, and how often. A tie goes to the later one, since titles come first. */
export function commonest(numbers: number[]): { value: number; count: number } {
  const counts = new Map([[0, 0]]);
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  const [value, count] = [...counts].reduce((most, next) => (next[1] >= most[1] ? next : most));
  return { value, count };
}

/** The items that pass a test, or all of them if none does. */
export function filterOrKeepAll<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}
