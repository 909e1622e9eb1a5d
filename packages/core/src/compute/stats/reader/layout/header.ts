// Finds a table's header and the first row of its data, from its opening rows.

import type { Row } from "../rows/row.ts";
import {
  commonestUnit,
  isFailedValue,
  isMissing,
  isNumber,
  isNumberWithSymbol,
  isText,
  quantityOf,
} from "../values/cell.ts";
import { KEY_NAMES, UNIT_WORDS } from "../words.ts";
import { isFullMarksLabel, labelKey } from "./labels.ts";
import { commonest, extent, filterOrKeepAll, isBlank, isComment } from "./shape.ts";
import type { TableSettings } from "./source.ts";

export interface Layout {
  titles: Row[];
  header: Row | undefined;
  /** Rows under the header that are not data. */
  units: Row | undefined;
  fullMarks: Row | undefined;
  /** No line before this is data. */
  firstLine: number;
  /** The opening rows of data, without blank rows and comments. */
  data: Row[];
  /** The commonest number of cells in those. */
  width: number;
  /** Whether the header is one cell short because each row begins with its name, as R writes a table. */
  rowNames: "yes" | "no" | "maybe";
}

type CellTest = (cell: string) => boolean;

/** A header below titles that hold numbers is looked for in this many rows. */
const MAX_TITLE_ROWS = 40;

export function findLayout(opening: Row[], settings: TableSettings): Layout {
  const { from } = settings.lines;
  const mayHaveHeader = settings.options.header !== false;
  const rows = opening.filter((row) => !isBlank(row) && !isComment(row.cells));
  const inRange = rows.filter(({ line }) => line >= from);
  const isValue = valueTest(inRange);
  const valueRows = inRange.filter(({ cells }) => cells.some(isValue));
  const name = columnName(settings.options.column, rows);

  const first = (!from && mayHaveHeader && firstRowUnderTitles(rows, isValue, name)) || valueRows[0];
  const above = rows.filter(({ line }) => line < (first?.line ?? Number.POSITIVE_INFINITY));
  let header = first
    ? findHeader({ opening, above, first, name, isValue }, settings)
    : above.find(({ cells }) => (name ? holds(cells, name) : !cells.every(isMissing)));
  if (!mayHaveHeader) header = undefined;

  // With no header, a row as wide as the data is data with a missing value, and a narrower one is a title.
  const isTitle = (row: Row): boolean =>
    header
      ? row.line < header.line
      : above.includes(row) && (row.cells.some(isValue) || extent(row) < extent(first ?? row));
  const start = inRange.findIndex((row) => row.line > (header?.line ?? 0) && !isTitle(row));
  const titles = (start < 0 ? inRange : inRange.slice(0, start)).filter(isTitle);
  let data = start < 0 ? [] : inRange.slice(start);

  const units = header && !from && data[0] !== first && isUnits(data[0], first) ? data.shift() : undefined;
  // A gradebook's "Points Possible" row comes before its pupils, perhaps under a row of words.
  const fullMarks = from
    ? undefined
    : data.find(({ line, cells }) => line <= (first?.line ?? 0) && cells.some(isFullMarksLabel));
  data = data.filter(({ line }) => line > (fullMarks?.line ?? 0));
  const firstLine = Math.max(from, ((fullMarks ?? units ?? header ?? titles.at(-1))?.line ?? 0) + 1);

  const full = filterOrKeepAll(data, ({ cells }) => cells.some(isValue));
  // A header of one name, above row names and values, has been taken for a title.
  const top = header ?? titles.at(-1);
  const rowNames = top && mayHaveHeader && !top.stored ? hasRowNames(top, full, settings) : "no";
  if (top && rowNames === "yes") {
    if (!header) titles.pop();
    header = { line: top.line, cells: ["", ...top.cells] };
  }
  const width = commonest(full.map(({ cells }) => cells.length).reverse()).value;
  return { titles, header, units, fullMarks, firstLine, data, width, rowNames };
}

/** "10mg" or "50%" is a column's name above plain numbers, and a value where most rows have no plain number. */
function valueTest(rows: Row[]): CellTest {
  const others = rows.filter(({ cells }) => !cells.some(isNumber));
  const common = commonestUnit(others.flatMap(({ cells }) => cells.map(quantityOf)))?.unit;
  const isQuantity: CellTest = (cell) => {
    const unit = quantityOf(cell)?.unit;
    return unit !== undefined && (unit === "" || unit === common || isNumberWithSymbol(cell));
  };
  const withUnits = others.filter(({ cells }) => cells.some(isQuantity)).length;
  return withUnits > rows.length - others.length ? isQuantity : isNumber;
}

/** A number within the table's width is a column's position. Anything else, even a year, is its name. */
export function columnName(column: string | undefined, rows: Row[]): string | undefined {
  const isPosition =
    /^[1-9]\d*$/.test(column ?? "") && rows.some(({ cells }) => cells.length >= Number(column));
  return isPosition ? undefined : column;
}

function holds(cells: string[], name: string | undefined): boolean {
  return name !== undefined && cells.some((cell) => labelKey(cell) === labelKey(name));
}

/** Whether a row has text above each value, and something above each other cell. An index may have no name. */
function namesColumns({ cells }: Row, data: Row, isValue: CellTest): boolean {
  if (cells.length > 1 && cells[0]?.endsWith(":")) return false;
  return data.cells.every((cell, index) => {
    if (cell === "" || (index === 0 && extent(data) > 1)) return true;
    return isValue(cell) ? isText(cells[index] ?? "") : Boolean(cells[index]);
  });
}

/** Finds the data under titles that hold numbers, such as "Rows:,4". Such a title is not shaped like the table. */
function firstRowUnderTitles(rows: Row[], isValue: CellTest, name: string | undefined): Row | undefined {
  const hasValue = ({ cells }: Row): boolean => cells.some(isValue);
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const above = rows.slice(0, index);
    const next = rows.slice(index + 1).find(hasValue);
    if (!next || hasValue(row) || extent(row) < 2 || !above.some(hasValue)) continue;
    if (holds(row.cells, name) && !above.some(({ cells }) => holds(cells, name))) return next;

    const isTitle = (title: Row): boolean => {
      if (/^#|:$/.test(title.cells[0] as string)) return true;
      if (!hasValue(title)) return !namesColumns(title, next, isValue);
      const isSetApart =
        above.filter(hasValue).length === 1 && !rows.some(({ line }) => line === title.line + 1);
      return isSetApart || (title.isSpaced && !next.isSpaced) || extent(title) < Math.min(extent(row), 3);
    };
    if (namesColumns(row, next, isValue) && !row.cells.some(isFailedValue) && above.every(isTitle))
      return next;
  }
  return undefined;
}

function findHeader(
  search: { opening: Row[]; above: Row[]; first: Row; name: string | undefined; isValue: CellTest },
  { options, separator }: TableSettings,
): Row | undefined {
  const { opening, above, first, name, isValue } = search;
  const comment = commentAbove(first, opening, separator);
  const commented = comment && extent(comment) <= first.cells.length && namesColumns(comment, first, isValue);

  const named = [...above.toReversed(), commented ? comment : undefined, first].find(
    (row) => row && holds(row.cells, name),
  );
  if (named) return named;
  if (
    isNumberedHeader(
      first,
      opening.find(({ line }) => line > first.line),
    )
  )
    return first;

  const full = filterOrKeepAll(
    above.filter((row) => !row.cells.some(isNumber) && namesColumns(row, first, isValue)),
    ({ cells }) => !cells.some(isFailedValue),
  );
  let at = full.length - 1;
  // Of several such rows together the first is the header, and the rest are data with text in them.
  // That fails in a list or among spaces, where a title looks like a header. A row with a repeated name
  // labels groups of columns, and one of details such as "Class: 9B" is a title.
  if (!options.header && extent(first) > 1 && separator !== " ") {
    const isHeader = (row: Row | undefined, below: Row | undefined): boolean => {
      const names = row?.cells.filter((cell) => cell !== "") ?? [];
      const isDetails = names.every((cell) => cell.includes(": "));
      return row?.line === (below?.line ?? 0) - 1 && new Set(names).size === names.length && !isDetails;
    };
    while (isHeader(full[at - 1], full[at])) at--;
  }
  if (full[at]) return full[at];
  if (commented && (extent(first) > 1 || options.header)) return comment;

  const values = first.cells.flatMap((cell, index) => (isValue(cell) ? [index] : []));
  const namesHalf = (row: Row): boolean =>
    extent(row) > 1 &&
    !row.cells.some(isNumber) &&
    2 * values.filter((index) => isText(row.cells[index] ?? "")).length >= values.length;
  const partial = above.findLast(namesHalf);
  if (partial || !options.header) return partial;
  return above.findLast((row) => extent(row) >= extent(first)) ?? first;
}

/** The last comment above the data, which may name the columns, as "# year mean" does. */
function commentAbove(first: Row, opening: Row[], separator: string | undefined): Row | undefined {
  const comment = opening.findLast(({ line, cells }) => line < first.line && isComment(cells));
  if (!comment) return undefined;

  const cells = separator === " " ? (comment.cells[0] as string).split(/\s+/) : comment.cells;
  return {
    line: comment.line,
    cells: cells.slice(cells[0] === "#" && cells.length > first.cells.length ? 1 : 0),
  };
}

/** An empty corner, and then 0, 1, 2 as pandas numbers its columns, or consecutive years. */
function isNumberedHeader({ cells: [corner, ...names] }: Row, below: Row | undefined): boolean {
  const [start = ""] = names;
  const isStart =
    names.length > 1 ? /^(0|(19|20)\d\d)$/.test(start) : start === "0" && below?.cells[0] === "0";
  const isRun = names.every((name, index) => name === String(Number(start) + index));
  return corner === "" && Boolean(below?.cells[0]) && isStart && isRun;
}

/** Units are known words, or in brackets, or in a row that has no label where the data have one. */
function isUnits(row: Row | undefined, data: Row | undefined): boolean {
  const filled = row?.cells.filter((cell) => cell !== "") ?? [];
  if (!filled.some(isText) || filled.some(isFailedValue)) return false;
  return (
    (row?.cells[0] === "" && isText(data?.cells[0] ?? "")) ||
    filled.every((cell) => /^[[(].*[\])]$/.test(cell) || UNIT_WORDS.has(cell.toLowerCase()))
  );
}

/** A row with one cell too many may instead end with a spare separator, or hold "1,250" with no quotes. */
function hasRowNames(header: Row, data: Row[], { separator, options }: TableSettings): Layout["rowNames"] {
  const names = header.cells.map(labelKey);
  const isOneShort = data.length > 0 && data.every(({ cells }) => cells.length === names.length + 1);
  if (!isOneShort || !names.every(isText) || KEY_NAMES.includes(names[0] as string)) return "no";

  const labels = data.map(({ cells }) => cells[0] as string);
  const isNumbered = labels.every((label, index) => label === String(index + 1));
  const isRSeparator = separator === "\t" || separator === " ";
  if (data.every(({ cells }) => cells.at(-1) === "")) {
    if (!isNumbered || names.length < 2 || labelKey(options.column ?? "") === names.at(-1)) return "no";
    return isRSeparator ? "yes" : "maybe";
  }
  if (names.length === 1) return isNumbered && isRSeparator ? "yes" : "no";
  const areNames = new Set(labels).size === labels.length && !labels.some(isMissing);
  return (separator === "," ? isNumbered && data.length > 1 : areNames) ? "yes" : "no";
}
