// The second stage: chooses the header, the column and the first row, from a file's opening rows.
// The last row is chosen when the file ends, in foot.ts.
import { quote } from "../../../../text/printable.ts";
import { counted, grouped } from "../../../../text/wording.ts";
import { refuseLine } from "../../../input/index.ts";
import { commonestUnit, looksDamaged, quantityOf } from "../cell/kinds.ts";
import type { Note } from "../note.ts";
import type { LineRange, NumberOptions } from "../options.ts";
import { mayHaveDecimalCommas } from "../split/delimiter.ts";
import { extent, hasCommentMark, isComment, type Row, unquoted } from "../split/rows.ts";
import { type ColumnName, chooseColumn, listColumns, type Offer, offerColumns } from "./columns.ts";
import { type Head, HeadFinder, holds } from "./head.ts";
import { hasRowNames } from "./row-names.ts";

/** What every stage knows about the file being read. */
export interface TableInput {
  options: NumberOptions;
  range: LineRange;
  /** A list of one value a line has none. */
  delimiter: string | undefined;
  /** It is a table, or a list of lines such as "1,5" that would be one if a column were asked for. */
  mayHaveColumns: boolean;
}

export interface Layout extends Omit<Head, "start"> {
  /** The opening rows, and those of them that are data. */
  rows: Row[];
  data: Row[];
  /** No line before this is data. */
  firstLine: number;
  /** The row that shows how many cells to expect. A list has none. */
  model: Row | undefined;
  rowNames: "yes" | "no" | "maybe";
  offer: Offer;
}

export interface Choice {
  column: ColumnName;
  unit: string | undefined;
  notes: Note[];
}

/** `isMissing` knows the user's own marks, which would otherwise pass for names or text. */
export function findLayout(
  opening: Row[],
  source: TableInput,
  isWhole: boolean,
  isMissing: (cell: string) => boolean,
): Layout {
  const { options, range, delimiter } = source;
  const tidied = opening.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell) => unquoted(cell.trim())),
  }));
  const rows = tidied.filter((row) => !isComment(row));
  const finder = new HeadFinder(rows, options, range.from);
  const commented = commentedHeader(tidied, rows[finder.first], finder, source);
  // Aligned titles are cut into as many cells as a header, if they have as many words.
  const found = finder.find(delimiter === " ");
  const isCommented = commented && !isSoundHeader(found.header, commented, finder, options);
  const head = isCommented
    ? { ...new HeadFinder(rows, { ...options, header: false }, range.from).find(false), header: commented }
    : found;

  const data = rows
    .slice(head.start)
    .filter((row) => extent(row) > 0)
    .map(({ line, cells }) => ({
      line,
      cells: cells.map((cell) => (isMissing(cell) && cell ? "NA" : cell)),
    }));
  const firstLine = Math.max(
    (rows[head.start - 1]?.line ?? 0) + 1,
    (head.header?.line ?? 0) + 1,
    range.from ?? 1,
  );
  if (delimiter === undefined) {
    const offer = {
      likely: [{ number: 1, name: head.header?.cells[0] ?? "" }],
      possible: [],
      isBlockOfNumbers: false,
    };
    return { ...head, rows, data, firstLine, model: undefined, rowNames: "no", offer };
  }

  // A header of one name over row names and values was taken for a title.
  const top = head.header ?? head.titles.at(-1);
  const tableRows = data.filter((row) => finder.hasValue(row));
  const rowNames = top ? hasRowNames(top, tableRows, delimiter, options) : "no";
  const header = top && rowNames === "yes" ? { line: top.line, cells: ["", ...top.cells] } : head.header;
  const titles = head.titles.filter(({ line }) => line !== header?.line);

  const model = header ?? usualRow(data);
  const offer = offerColumns(header, data, model?.cells.length ?? 0, isWhole);
  return { ...head, titles, header, rows, data, firstLine, model, rowNames, offer };
}

/** The last comment above the data, if it names each column, as "# year mean" does. */
function commentedHeader(
  opening: Row[],
  data: Row | undefined,
  finder: HeadFinder,
  { options: { column, header }, delimiter }: TableInput,
): Row | undefined {
  const comment = opening.findLast((row) => isComment(row) && row.line < (data?.line ?? 0));
  if (!comment || !data) return undefined;

  const cells = delimiter === " " ? (comment.cells[0] as string).split(/\s+/) : comment.cells;
  const hasLoneMark = cells[0] === "#" && cells.length > data.cells.length;
  const row = { line: comment.line, cells: cells.slice(Number(hasLoneMark)) };
  const isWanted = extent(data) > 1 || header || (column !== undefined && holds(row, column));
  return isWanted && extent(row) <= data.cells.length && finder.isFull(row, data) ? row : undefined;
}

/** Whether the header found is better than a commented one. It may be a title, or with `header`, a row of data. */
function isSoundHeader(
  found: Row | undefined,
  commented: Row,
  finder: HeadFinder,
  options: NumberOptions,
): boolean {
  if (!found || extent(found) < extent(commented)) return false;
  if (options.column !== undefined && holds(commented, options.column)) return holds(found, options.column);
  return !(options.header && finder.hasValue(found));
}

/** A row with the middle number of cells. */
function usualRow(data: Row[]): Row | undefined {
  return data.toSorted((a, b) => a.cells.length - b.cells.length)[(data.length - 1) >> 1];
}

/** Chooses the column, and says what lies above its data. */
export function choose(layout: Layout, { options, delimiter }: TableInput): Choice {
  const { titles, header, subheads, rows, data, rowNames, offer } = layout;
  const column = chooseColumn(header, rows, offer, options);
  const unit = commonestUnit(data.map(({ cells }) => cells[column.number - 1] ?? ""))?.unit;
  if (header && !options.header && options.column === undefined)
    checkName(header, column.name, unit, options);

  const texts = [];
  if (titles[0]) {
    const text = quote(titles[0].cells.join(" ").trim());
    texts.push(
      `Skipped ${counted(titles.length, "title row")}${titles.length > 1 ? ", from" : ":"} ${text}.`,
    );
  }
  if (header) texts.push(`Skipped the header ${quote(column.name)} on line ${grouped(header.line)}.`);
  for (const { row, what } of subheads) texts.push(`Skipped ${what} on line ${grouped(row.line)}.`);
  if (rowNames === "yes")
    texts.push("The header is one cell short, so each row's first cell was read as its name.");

  const warnings = [];
  if (rowNames === "maybe") {
    warnings.push(
      "The header is one cell short. If each row begins with its name, begin the header with a separator.",
    );
  }
  const isGuessed = delimiter === "," && !header && options.delimiter === undefined;
  if (isGuessed && mayHaveDecimalCommas(data.map(({ cells }) => cells.join(",")))) {
    const cure = options.optionName("delimiter", "space");
    warnings.push(`Commas were taken to separate the cells. If they are decimal commas, use ${cure}.`);
  }
  const others = offer.possible.filter(({ number }) => number !== column.number);
  if (options.column === undefined && others.length > 0) {
    const which = `${others.length > 1 ? "Columns" : "Column"} ${listColumns(others)}`;
    warnings.push(`${which} may hold numbers too. To choose, use ${options.optionName("column")}.`);
  }
  const notes = [
    ...texts.map((text) => ({ text })),
    ...warnings.map((text): Note => ({ text, about: "count" })),
  ];
  return { column, unit, notes };
}

/** Refuses a supposed header that looks like a damaged value, such as "#DIV/0!", or "€6" above dollars. */
function checkName(header: Row, name: string, unit: string | undefined, { optionName }: NumberOptions): void {
  if (!looksDamaged(name) || hasCommentMark({ line: 0, cells: [name] }) || quantityOf(name)?.unit === "")
    return;

  const fault =
    unit && quantityOf(name) ? `is not in ${quote(unit)}, as other values are` : "is not a number";
  const advice = `If this line is the header, or is to be left out, use ${optionName("header")}.`;
  refuseLine(header.line, "invalid_number", `${quote(name)} ${fault}. ${advice}`);
}
