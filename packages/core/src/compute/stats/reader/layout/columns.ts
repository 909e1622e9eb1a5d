// Chooses the column to read: the one asked for, or else the only one that holds numbers.
import { fail, refuse } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import { listed } from "../../../../text/wording.ts";
import { refuseLine } from "../../../input/index.ts";
import { noValues } from "../../summary.ts";
import type { NumberOptions } from "../options.ts";
import { hasCommentMark, preferring, type Row } from "../rows/row.ts";
import {
  commonestUnit,
  isFailedValue,
  isNumber,
  isNumberWithSymbol,
  isText,
  quantityOf,
} from "../values/cell.ts";
import { ABSENCES } from "../words.ts";
import { columnName, type Layout } from "./header.ts";
import { nameKey, summaryLabel } from "./labels.ts";

export interface Column {
  /** From 1. */
  number: number;
  /** Empty in a table with no header. */
  name: string;
}

export interface NumberColumns {
  likely: Column[];
  /** Columns with a unit in words, such as "5 kg", and those that are blank in the opening rows of a longer table. */
  possible: Column[];
}

const MOST_LISTED = 12;

/** `data` are the opening rows, and `isWhole` says that the table has no more. */
export function findNumberColumns({ header, width }: Layout, data: Row[], isWhole: boolean): NumberColumns {
  const rows = preferring(
    data,
    ({ cells }) => summaryLabel(cells.find(isText) ?? "")?.kind !== "totalOrAverage",
  );
  const cellsByColumn: string[][] = (header?.cells ?? []).map(() => []);
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      cellsByColumn[index] ??= [];
      cellsByColumn[index].push(cell);
    }
  }
  const columns = cellsByColumn.map((cells, index) => {
    const others = cells.filter((cell) => !isNumber(cell) && !isNumberWithSymbol(cell));
    return {
      column: columnAt(header, index),
      numbers: cells.length - others.length,
      texts: others.filter(isText),
    };
  });

  const isIndex = header?.cells[0] === "" && isRising(cellsByColumn[0] ?? []);
  let likely = columns.filter(({ numbers }) => numbers > 0);
  likely = preferring(likely, ({ numbers, texts }) => numbers >= texts.length);
  likely = preferring(likely, ({ column }) => column.number <= (header?.cells.length ?? width));
  likely = preferring(likely, ({ column }) => column.number > 1 || !isIndex);

  const chosen = new Set(likely);
  const possible = columns.filter((entry) => {
    const { column, numbers, texts } = entry;
    if (numbers + texts.length === 0) return !isWhole && column.name !== "";
    const hasUnit = texts.length > numbers && 2 * (commonestUnit(texts)?.count ?? 0) >= texts.length;
    // A class's name, such as "9B", is the same in every row.
    return hasUnit && !chosen.has(entry) && (likely.length === 0 || new Set(texts).size > 1);
  });
  return { likely: likely.map(({ column }) => column), possible: possible.map(({ column }) => column) };
}

function isRising(cells: string[]): boolean {
  return cells.every((cell, index) => /^\d+$/.test(cell) && Number(cell) > Number(cells[index - 1] ?? -1));
}

export function allColumns({ likely, possible }: NumberColumns): Column[] {
  return [...likely, ...possible].sort((left, right) => left.number - right.number);
}

export function chooseColumn({ header, data }: Layout, found: NumberColumns, options: NumberOptions): Column {
  const { column, optionName } = options;
  if (column === undefined) {
    const [only, another] = found.likely.length > 0 ? found.likely : found.possible;
    if (!only) refuse(noValues("No column holds numbers."));
    if (!another) return only;

    const isAllNumbers = !header && !data.some(({ cells }) => cells.some(isText));
    const orJoin = isAllNumbers ? ` If they are all one list, use ${optionName("join")}.` : "";
    const several = `Several columns hold numbers: ${listColumns(allColumns(found))}.`;
    refuse(fail("ambiguous_column", `${several} Choose one with ${optionName("column")}.${orJoin}`));
  }
  if (columnName(column, header ? [header, ...data] : data) === undefined)
    return columnAt(header, Number(column) - 1);

  const named = (header?.cells ?? []).map((_, index) => columnAt(header, index)).filter(({ name }) => name);
  const matches = named.filter(({ name }) => nameKey(name) === nameKey(column));
  if (matches.length === 1) return matches[0] as Column;
  if (matches.length > 1) {
    refuse(
      fail("ambiguous_column", `Several columns have that name: ${listColumns(matches)}. Give its number.`),
    );
  }
  const choices = named.length > 0 ? named : allColumns(found);
  const advice = choices.length > 0 ? ` Choose from ${listColumns(choices)}.` : "";
  refuse(fail("unknown_column", `There is no column ${quote(column)}.${advice}`));
}

const WORD_AND_NUMBER = /^(\p{L}+\.?\s+)?[^\p{L}\d]*\d[^\p{L}]*(\p{L}+[^\p{L}]*)?$/u;
/** "Sales 2024", "2024 sales" and "Trial 2" are names, though they have a number in them. */
const NUMBERED_NAME = /^(\p{L}+\s+(19|20)\d\d|(19|20)\d\d\s+\p{L}{3,}|\p{Lu}\p{L}*\s+#?\d\d?)$/u;

/** Refuses a column's name that is more likely a mistyped first value, such as "12kg", or "€6" above dollars. */
export function checkName(
  line: number,
  name: string,
  unit: string | undefined,
  options: NumberOptions,
): void {
  if (hasCommentMark(name) || isNumber(name) || ABSENCES.has(nameKey(name))) return;
  if (!isFailedValue(name) && (!WORD_AND_NUMBER.test(name.slice(0, 100)) || NUMBERED_NAME.test(name))) return;

  const fault =
    unit && quantityOf(name) ? `is not in ${quote(unit)}, as other values are` : "is not a number";
  const advice = `If this line is the header, or is to be left out, use ${options.optionName("header")}.`;
  refuseLine(line, "invalid_number", `${quote(name)} ${fault}. ${advice}`);
}

export function describeColumn({ number, name }: Column): string {
  return name === "" ? String(number) : `${number} (${quote(name)})`;
}

export function listColumns(columns: Column[]): string {
  const shown = columns.slice(0, MOST_LISTED).map(describeColumn);
  const others = columns.length - shown.length;
  return listed(others > 0 ? [...shown, `${others} more`] : shown, "and");
}

function columnAt(header: Row | undefined, index: number): Column {
  return { number: index + 1, name: header?.cells[index]?.replace(/\s*\n\s*/g, " ") ?? "" };
}
