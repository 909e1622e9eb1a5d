// Where a table's header is, and where its data begin, judged from its first rows.
import {
  commonestUnit,
  isDressedNumber,
  isMissing,
  isNumber,
  isSpoiled,
  isText,
  looksDamaged,
  quantityOf,
} from "../cell/kinds.ts";
import type { NumberOptions } from "../options.ts";
import { extent, type Row } from "../split/rows.ts";
import { isFullMarksLabel, nameKey } from "./labels.ts";

export interface Head {
  /** Rows above the header. */
  titles: Row[];
  header: Row | undefined;
  /** Rows under the header that are not data, and what each is. */
  subheads: { row: Row; what: string }[];
  /** The index of the first row that is read as data. */
  start: number;
}

/** Details of an export, such as "Rows:,4", are looked for in this many rows. */
const MOST_PREAMBLE_ROWS = 40;

/** Judges rows that have no comments among them. `from` is the line on which the user says that the data begin. */
export class HeadFinder {
  /** The index of the first row with a number, after any preamble. Past the last row, if there is none. */
  readonly first: number;
  private readonly rows: Row[];
  private readonly options: NumberOptions;
  private readonly isValue: (cell: string) => boolean;
  /** The index of the first row that may be data. */
  private readonly earliest: number;
  private readonly isPlaced: boolean;

  constructor(rows: Row[], options: NumberOptions, from: number | undefined) {
    this.rows = rows;
    this.options = options;
    this.isPlaced = from !== undefined;
    this.earliest = rows.filter(({ line }) => line < (from ?? 0)).length;
    this.isValue = valueTest(rows.slice(this.earliest));
    this.first = this.firstDataRow();
  }

  /** With `prefersLower`, the last of several rows that could be the header is. */
  find(prefersLower: boolean): Head {
    const { rows, first, earliest } = this;
    const header = this.namedRow() ?? this.headerRow(prefersLower);
    const data = rows[first];

    let start = Math.max(header + 1, earliest);
    if (header < 0) {
      // With no header, only a row that stops short of the data's cells can be a title.
      const isAbove = (row: Row): boolean => !isTitle(row) || extent(row) < extent(data as Row);
      while (data && start < first && isAbove(rows[start] as Row)) start++;
    }
    const titles = rows.slice(earliest, header < 0 ? start : header).filter(isTitle);

    const subheads = [];
    const below = rows[start];
    if (below && header >= earliest && start < first && isUnits(below, data)) {
      subheads.push({ row: below, what: "the units" });
      start++;
    }
    // A gradebook's "Points Possible" row comes before its pupils, perhaps under a row of words.
    const marks = rows.slice(start, first + 1).findIndex(({ cells }) => cells.some(isFullMarksLabel));
    if (marks >= 0 && !this.isPlaced) {
      subheads.push({ row: rows[start + marks] as Row, what: "the full marks" });
      start += marks + 1;
    }
    return { titles, header: rows[header], subheads, start };
  }

  hasValue({ cells }: Row): boolean {
    return cells.some(this.isValue);
  }

  /** Whether a row has words over each of the data's cells. The first is let off: an index often has no name. */
  isFull({ cells }: Row, data: Row, isName: (cell: string) => boolean = isText): boolean {
    return data.cells.every((cell, index) => {
      const above = cells[index] ?? "";
      if (this.isValue(cell) && (index > 0 || extent(data) === 1)) return isName(above);
      return cell === "" || index === 0 || above !== "";
    });
  }

  private firstDataRow(): number {
    const { rows } = this;
    const { column } = this.options;
    const nextAfter = (index: number): number =>
      rows.findIndex((row, at) => at > index && this.hasValue(row));
    const first = nextAfter(this.earliest - 1);
    if (first < 0) return rows.length;
    if (this.isPlaced) return first;

    const holdsName = (row: Row): boolean => Boolean(column) && holds(row, column as string);
    for (let index = first; index < Math.min(rows.length, MOST_PREAMBLE_ROWS); index++) {
      const row = rows[index] as Row;
      if (this.hasValue(row) || extent(row) < 2) continue;

      const above = rows.slice(first, index).filter((detail) => this.hasValue(detail));
      const next = nextAfter(index);
      const isHeader = next >= 0 && this.isFull(row, rows[next] as Row, mayBeName);
      // Details as wide as the table look like data, so skipping them takes a column's name,
      // and for more than one, a blank row.
      const isSecondTable = rows.slice(0, first).some(holdsName);
      const isApart = above.length === 1 || extent(rows[index - 1] as Row) === 0;
      const isVouched = holdsName(row) && !isSecondTable && isApart;
      if (isHeader && (isVouched || above.every((detail) => isDetail(detail, extent(row))))) return next;
    }
    return first;
  }

  /** The row that holds the name of the column asked for. */
  private namedRow(): number | undefined {
    const { rows, first } = this;
    const { column } = this.options;
    if (column === undefined || isPosition(column, rows)) return undefined;

    const above = rows.slice(0, first).findLastIndex((row) => holds(row, column));
    if (above >= 0) return above;
    return rows[first] && holds(rows[first], column) ? first : undefined;
  }

  /** The header's index, or -1. */
  private headerRow(prefersLower: boolean): number {
    const { rows, first, options } = this;
    const data = rows[first];
    if (!data) return rows.findIndex((row) => isTitle(row) && !row.cells.every(isMissing));
    if (isNumberedHeader(data, rows[first + 1])) return first;

    const above = rows.slice(0, first);
    const fits = (row: Row | undefined): boolean =>
      row !== undefined && isTitle(row) && this.isFull(row, data) && !isDetailLabel(row);
    let header = above.findLastIndex(fits);
    if (header < 0) header = above.findLastIndex((row) => this.isPartHeader(row, data));
    if (header < 0 && (options.header || (!this.isPlaced && above.some((row) => this.hasValue(row)))))
      header = above.findLastIndex((row) => this.isFull(row, data, mayBeName));
    if (header < 0) return this.numericHeader(data);

    // Where the data begin mid-table, a row such as "Al,absent" may lie between them and the header.
    const followsData = (index: number): boolean => index > 0 && this.hasValue(above[index - 1] as Row);
    const earlier = above.findLastIndex((row, index) => fits(row) && !followsData(index));
    if (this.isPlaced && header < first - 1 && followsData(header) && earlier >= 0) header = earlier;

    // A spoiled value under a real header is data, whatever vouches for the header.
    while (above[header]?.cells.some(isSpoiled) && fits(above[header - 1])) header--;
    if (options.header || prefersLower || extent(data) === 1) return header;

    // Of several such rows together, the first is the header, and the others are data with text in them.
    while (fits(above[header - 1]) && !isGroupRow(above[header - 1] as Row, data)) header--;
    return header;
  }

  /** A header that looks like data, if the user says that there is one, or that the data begin just below it. */
  private numericHeader(data: Row): number {
    const { rows, first } = this;
    const top = rows.findIndex((row) => this.hasValue(row) && extent(row) >= extent(data));
    const isJustAbove = top === first - 1 && extent(data) > 1;
    return this.options.header || isJustAbove ? top : -1;
  }

  /** A header that leaves some columns unnamed. */
  private isPartHeader(row: Row, data: Row): boolean {
    const names = row.cells.filter((cell, index) => isText(cell) && this.isValue(data.cells[index] ?? ""));
    return isTitle(row) && extent(row) > 1 && names.length > 0;
  }
}

/** "10mg" or "50%" is a column's name above plain numbers, and a value where most rows have only such. */
function valueTest(rows: Row[]): (cell: string) => boolean {
  const bare = rows.filter(({ cells }) => !cells.some(isNumber));
  const common = commonestUnit(bare.flatMap(({ cells }) => cells));
  const isQuantity = (cell: string): boolean => {
    const unit = quantityOf(cell)?.unit;
    return unit === "" || (unit !== undefined && (unit === common?.unit || isDressedNumber(cell)));
  };
  const withQuantities = bare.filter(({ cells }) => cells.some(isQuantity)).length;
  return withQuantities > rows.length - bare.length ? isQuantity : isNumber;
}

/** "None" or "?" may name a column, though it also marks a missing value. */
function mayBeName(cell: string): boolean {
  return !isNumber(cell) && !/^(|na|n\/a|nan)$/i.test(cell);
}

function isTitle(row: Row): boolean {
  return extent(row) > 0 && !/^sep=/i.test(row.cells[0] as string);
}

export function holds({ cells }: Row, name: string): boolean {
  return cells.some((cell) => nameKey(cell) === nameKey(name));
}

/** A number within the table's width is a column's position. A larger one, such as a year, may be its name. */
export function isPosition(column: string, rows: Row[]): boolean {
  return /^[1-9]\d*$/.test(column) && rows.some(({ cells }) => cells.length >= Number(column));
}

/** A row such as "Rows:,4" or a lone year, above a table of this width. */
function isDetail(row: Row, width: number): boolean {
  const [label = ""] = row.cells;
  if (/^#|:$/.test(label)) return true;
  return extent(row) < width && (extent(row) === 1 || (extent(row) === 2 && isText(label)));
}

function isDetailLabel({ cells }: Row): boolean {
  return cells.length > 1 && (cells[0] as string).endsWith(":");
}

/** An empty corner, and then 0, 1, 2 as pandas numbers its columns, or consecutive years. */
function isNumberedHeader({ cells: [corner, ...names] }: Row, below: Row | undefined): boolean {
  const start = names[0] ?? "";
  const isStart =
    start === "0"
      ? names.length > 1 || below?.cells[0] === "0"
      : /^(19|20)\d\d$/.test(start) && names.length > 1;
  const isRun = names.every((name, index) => name === String(Number(start) + index));
  return corner === "" && Boolean(below?.cells[0]) && isStart && isRun;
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
