// Chooses the column to read: the one asked for, or else the only one that could be meant.
import { fail, type OptionChoice, refuse } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import { listed } from "../../../../text/wording.ts";
import { noValues } from "../../summary.ts";
import type { NumberOptions } from "../options.ts";
import type { Row } from "../rows/row.ts";
import {
  commonestUnit,
  isFailedValue,
  isNumber,
  isText,
  isTime,
  quantityOf,
  TIMES_ADVICE,
} from "../values/cell.ts";
import { ID_NAMES } from "../words.ts";
import { columnName, type Layout } from "./header.ts";
import { labelKey, summaryLabel } from "./labels.ts";
import { filterOrKeepAll } from "./shape.ts";

export interface Column {
  /** From 1. */
  number: number;
  /** Empty in a table with no header. */
  name: string;
}

export interface FoundColumns {
  /** Those that hold numbers, or may. */
  numeric: Column[];
  times: Column | undefined;
  /** The only numeric column just numbers the rows, so the one that was wanted may be unreadable. */
  isOnlyIds: boolean;
}

const MAX_LISTED = 12;
const MAX_CHOICES = 1000;
const CLASS_NAME = /^(1[0-3]|[1-9])[A-Z]$/;

export const JOIN_CHOICE: OptionChoice = {
  label: "Read all the numbers as one list",
  options: { join: true },
};

/** `data` are the opening rows, and `isWhole` says that the table has no more. */
export function findColumns({ header, width }: Layout, data: Row[], isWhole: boolean): FoundColumns {
  // A row that is too long has cells in the wrong columns.
  const even = filterOrKeepAll(data, ({ cells, stored }) => Boolean(stored) || cells.length <= width);
  const rows = filterOrKeepAll(even, ({ cells }) => summaryLabel(cells.find(isText) ?? "")?.kind !== "clear");
  const cellsByColumn: string[][] = (header?.cells ?? []).map(() => []);
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      cellsByColumn[index] ??= [];
      if (cell !== "") cellsByColumn[index].push(cell);
    }
  }
  const all = cellsByColumn.map((cells, index) => ({ ...columnAt(header, index), cells }));
  const times = all.find(({ cells }) => 2 * cells.filter(isTime).length > cells.length);

  let found = all.filter(({ name, cells }) =>
    cells.length === 0 ? !isWhole && name !== "" : holdsValues(cells),
  );
  if (found.length === 0) found = all.filter(({ cells }) => cells.some(quantityOf));
  // In a text, a cell past the header has spilled out of its row, and an unnamed first column may be an index.
  if (!header?.stored)
    found = filterOrKeepAll(found, ({ number }) => number <= (header?.cells.length ?? width));
  found = filterOrKeepAll(
    found,
    ({ number, cells }) => number > 1 || header?.cells[0] !== "" || !isRising(cells),
  );

  const [only] = found;
  const isIds =
    only && (ID_NAMES.includes(labelKey(only.name)) || (times && only.number === 1 && isRising(only.cells)));
  return {
    numeric: found.map(({ number, name }) => ({ number, name })),
    times,
    isOnlyIds: found.length === 1 && all.length > 1 && Boolean(isIds),
  };
}

/** Whether at least half of the cells are numbers, or stand in for numbers, or have one unit. */
function holdsValues(cells: string[]): boolean {
  const texts = cells.filter((cell) => isText(cell) && !isFailedValue(cell));
  if (cells.some((cell) => isNumber(cell) || isFailedValue(cell)) && 2 * texts.length <= cells.length)
    return true;

  const isClassNames = new Set(texts).size === 1 || texts.every((cell) => CLASS_NAME.test(cell));
  return !isClassNames && 4 * (commonestUnit(texts.map(quantityOf))?.count ?? 0) > 3 * texts.length;
}

function isRising(cells: string[]): boolean {
  return cells.every((cell, index) => /^\d+$/.test(cell) && Number(cell) > Number(cells[index - 1] ?? -1));
}

export function chooseColumn(layout: Layout, found: FoundColumns, { column }: NumberOptions): Column {
  const { header, data } = layout;
  if (column === undefined) return checkPlace(onlyColumn(layout, found), layout);
  if (columnName(column, header ? [header, ...data] : data) === undefined)
    return columnAt(header, Number(column) - 1);

  const named = (header?.cells ?? []).map((_, index) => columnAt(header, index)).filter(({ name }) => name);
  const matches = named.filter(({ name }) => labelKey(name) === labelKey(column));
  if (matches.length === 1) return checkPlace(matches[0] as Column, layout);
  if (matches.length > 1)
    askColumn(`Several columns have that name: ${listNumbered(matches)}.`, matches.map(choiceByNumber));

  const choices = choicesOf(found.numeric.length > 0 ? found.numeric : named, header);
  refuse(
    fail("unknown_column", `There is no column ${quote(column)}.`, choices.length > 0 ? { choices } : {}),
  );
}

function onlyColumn({ header, data }: Layout, { numeric, times, isOnlyIds }: FoundColumns): Column {
  const [only, another] = numeric;
  const aboutTimes = times ? ` Column ${describeColumn(times)} holds times. ${TIMES_ADVICE}` : "";
  if (!only) refuse(noValues(`No column holds numbers.${aboutTimes}`));
  if (!another && !isOnlyIds) return only;

  const choices = choicesOf(numeric, header);
  if (!another)
    askColumn(
      `Only column ${describeColumn(only)} holds numbers, and they look like ids.${aboutTimes}`,
      choices,
    );
  if ((!header || data.length === 1) && !data.some(({ cells }) => cells.some(isText)))
    choices.push(JOIN_CHOICE);
  askColumn(`Several columns hold numbers: ${listNumbered(numeric)}.`, choices);
}

/** Asks if a column's name may stand above another column than its own. */
function checkPlace(column: Column, { header, units, data, rowNames }: Layout): Column {
  const { number, name } = column;
  if (rowNames === "maybe") {
    const message = `The header is one cell short, so ${quote(name)} may name column ${number} or ${number + 1}.`;
    askColumn(
      message,
      [number, number + 1].map((each) => choiceByNumber({ number: each, name: "" })),
    );
  }

  // In a header of two rows, a name in the first also covers the unnamed columns after it.
  const below = units ?? data[0];
  const hasSecondName = (index: number): boolean =>
    isText(below?.cells[index] ?? "") && data.some(({ cells }) => isNumber(cells[index] ?? ""));
  const spanned: Column[] = [];
  for (
    let index = number - 1;
    name && hasSecondName(index) && (index < number || !header?.cells[index]);
    index++
  ) {
    spanned.push(columnAt(below, index));
  }
  if (spanned.length > 1)
    askColumn(`${quote(name)} spans columns ${listNumbered(spanned)}.`, spanned.map(choiceByNumber));
  return column;
}

function askColumn(message: string, choices: OptionChoice[]): never {
  refuse(fail("ambiguous_column", message, { choices }));
}

/** A name follows its column from one file to the next, so it is used wherever it is unique. */
function choicesOf(columns: Column[], header: Row | undefined): OptionChoice[] {
  const keys = (header?.cells ?? []).map(labelKey);
  return columns.slice(0, MAX_CHOICES).map((column) => {
    const key = labelKey(column.name);
    const isUnique =
      /\D/.test(key) && keys.indexOf(key) === keys.lastIndexOf(key) && header?.cells[column.number] !== "";
    return { ...choiceByNumber(column), ...(isUnique && { options: { column: column.name } }) };
  });
}

export function choiceByNumber(column: Column): OptionChoice {
  return { label: `Read column ${describeColumn(column)}`, options: { column: String(column.number) } };
}

export function describeColumn({ number, name }: Column): string {
  return name === "" ? String(number) : `${number} (${quote(name)})`;
}

/** Lists columns or sheets. */
export function listNumbered(columns: Column[]): string {
  const shown = columns.slice(0, MAX_LISTED).map(describeColumn);
  const others = columns.length - shown.length;
  return listed(others > 0 ? [...shown, `${others} more`] : shown, "and");
}

function columnAt(header: Row | undefined, index: number): Column {
  return { number: index + 1, name: header?.cells[index]?.replace(/\s*\n\s*/g, " ") ?? "" };
}
