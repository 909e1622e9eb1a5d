// Where a file's header is, and where its data begin, judged from its first rows.
import { isMissing, isNumber, isSpoiled, isText, looksDamaged } from "./cells.ts";
import type { NumberOptions } from "./options.ts";
import { extent, type Row, unquoted } from "./rows.ts";

export interface Layout {
  /** Rows above the header. */
  titles: Row[];
  header: Row | undefined;
  /** A row of units under the header. */
  units: Row | undefined;
  /** The index of the first row that is read as data. */
  start: number;
}

/** Details of an export, such as "Rows:,4", are looked for in this many rows. */
const MOST_PREAMBLE_ROWS = 40;

export function findLayout(written: Row[], options: NumberOptions): Layout {
  const rows = written.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell) => unquoted(cell.trim())),
  }));
  const first = firstDataRow(rows, options);
  const header = namedRow(rows, first, options) ?? headerRow(rows, first, options);

  let start = header + 1;
  if (header < 0) {
    // With no header, only a row that stops short of the data's cells can be a title.
    const data = rows[first];
    const isAbove = (row: Row): boolean => !isTitle(row) || extent(row) < extent(data as Row);
    while (data && start < first && isAbove(rows[start] as Row)) start++;
  }

  const below = header >= 0 && start < first ? rows[start] : undefined;
  const units = below && isUnits(below, rows[first]) ? below : undefined;
  return {
    titles: rows.slice(0, header < 0 ? start : header).filter(isTitle),
    header: rows[header],
    units,
    start: units ? start + 1 : start,
  };
}

/** A name as it is compared: whatever its case, spacing and way of writing accents. */
export function nameKey(name: string): string {
  return name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
}

function isTitle(row: Row): boolean {
  return extent(row) > 0 && !/^sep=/i.test(row.cells[0] as string);
}

function holds({ cells }: Row, name: string): boolean {
  return cells.some((cell) => nameKey(cell) === nameKey(name));
}

function hasNumber({ cells }: Row): boolean {
  return cells.some(isNumber);
}

/** The first row with a number, after any details of the export. Past the last row, if there is none. */
function firstDataRow(rows: Row[], { column }: NumberOptions): number {
  const first = rows.findIndex(hasNumber);
  if (first < 0) return rows.length;

  const holdsName = (row: Row): boolean => Boolean(column) && holds(row, column as string);
  for (let index = first; index < Math.min(rows.length, MOST_PREAMBLE_ROWS); index++) {
    const row = rows[index] as Row;
    if (hasNumber(row) || extent(row) < 2) continue;

    const above = rows.slice(first, index).filter(hasNumber);
    const next = rows.findIndex((later, at) => at > index && hasNumber(later));
    const isHeader = next >= 0 && isFull(row, rows[next] as Row);
    // Details as wide as the table look like data, so skipping them takes a column's name,
    // and for more than one, a blank row.
    const isSecondTable = rows.slice(0, first).some(holdsName);
    const isApart = above.length === 1 || extent(rows[index - 1] as Row) === 0;
    const isVouched = holdsName(row) && !isSecondTable && isApart;
    if (isHeader && (isVouched || above.every((detail) => isDetail(detail, extent(row))))) return next;
  }
  return first;
}

/** A row such as "Rows:,4", "# 4 rows" or a lone year, above a table of this width. */
function isDetail(row: Row, width: number): boolean {
  const [label = ""] = row.cells;
  if (/^#\s|:$/.test(label)) return true;
  return extent(row) < width && (extent(row) === 1 || (extent(row) === 2 && isText(label)));
}

/** Whether a row has words over each of the data's cells. The first is let off: an index often has no name. */
function isFull({ cells }: Row, data: Row): boolean {
  return data.cells.every((cell, index) => {
    const above = cells[index] ?? "";
    if (isNumber(cell) && (index > 0 || extent(data) === 1)) return isText(above);
    return cell === "" || index === 0 || above !== "";
  });
}

/** The row that holds the name of the column asked for. */
function namedRow(rows: Row[], first: number, { column }: NumberOptions): number | undefined {
  if (column === undefined || isPosition(column, rows)) return undefined;

  const above = rows.slice(0, first).findLastIndex((row) => holds(row, column));
  if (above >= 0) return above;
  return rows[first] && holds(rows[first], column) ? first : undefined;
}

/** A number within the table's width is a column's position. A larger one, such as a year, may be its name. */
export function isPosition(column: string, rows: Row[]): boolean {
  return /^[1-9]\d*$/.test(column) && rows.some(({ cells }) => cells.length >= Number(column));
}

/** The header's index, or -1. */
function headerRow(rows: Row[], first: number, options: NumberOptions): number {
  const data = rows[first];
  if (!data) return rows.findIndex((row) => isTitle(row) && !row.cells.every(isMissing));

  const above = rows.slice(0, first);
  const fits = (row: Row): boolean => isTitle(row) && isFull(row, data) && !/:$/.test(labelOf(row));
  let header = above.findLastIndex(fits);
  if (header < 0) header = above.findLastIndex((row) => isPartHeader(row, data));
  if (header < 0) return options.header ? first : -1;

  // A spoiled value under a real header is data, whatever vouches for the header.
  while (header > 0 && above[header]?.cells.some(isSpoiled) && fits(above[header - 1] as Row)) header--;
  if (options.header || extent(data) === 1) return header;

  // Of several such rows together, the first is the header, and the others are data with text in them.
  while (header > 0 && fits(above[header - 1] as Row) && !isGroupRow(above[header - 1] as Row, data))
    header--;
  return header;
}

function labelOf({ cells }: Row): string {
  return cells.length > 1 ? (cells[0] as string) : "";
}

/** A header that leaves some columns unnamed. */
function isPartHeader(row: Row, data: Row): boolean {
  const names = row.cells.filter((cell, index) => isText(cell) && isNumber(data.cells[index] ?? ""));
  return isTitle(row) && extent(row) > 1 && names.length > 0;
}

/** Names for groups of columns repeat. */
function isGroupRow(row: Row, data: Row): boolean {
  const names = row.cells.slice(0, extent(data)).filter((cell) => cell !== "");
  return new Set(names).size < names.length;
}

function isUnits(row: Row, data: Row | undefined): boolean {
  const filled = row.cells.filter((cell) => cell !== "");
  if (!filled.some(isText) || filled.some(looksDamaged)) return false;

  const hasNoLabel = row.cells[0] === "" && isText(data?.cells[0] ?? "");
  return hasNoLabel || filled.every((cell) => /^[[(].*[\])]$/.test(cell));
}
