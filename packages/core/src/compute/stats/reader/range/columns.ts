import { fail } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import { listed } from "../../../../text/wording.ts";
import { refuse } from "../../../input/index.ts";
import { noValues } from "../../summary.ts";
import { commonestUnit, isDressedNumber, isNumber, isText } from "../cell/kinds.ts";
import type { NumberOptions } from "../options.ts";
import type { Row } from "../split/rows.ts";
import { isPosition } from "./head.ts";
import { isTotalLabel, nameKey } from "./labels.ts";
import { isIndexed } from "./row-names.ts";

/** `name` is empty in a table with no header. */
export interface ColumnName {
  number: number;
  name: string;
}

/** The columns on offer. One of the `possible` is chosen unasked only if none is `likely`. */
export interface Offer {
  likely: ColumnName[];
  /** Those with a unit in words, such as "5 kg", and those that are blank as far as they were seen. */
  possible: ColumnName[];
  /** There is no header, and no text. */
  isBlockOfNumbers: boolean;
}

const MOST_LISTED = 12;

/** `width` leaves out the column that a row makes by spilling over. It is the row that is at fault. */
export function offerColumns(header: Row | undefined, data: Row[], width: number, isWhole: boolean): Offer {
  const cellsByColumn: string[][] = Array.from({ length: header?.cells.length ?? 0 }, () => []);
  const rows = data.filter(({ cells }) => !isTotalLabel(cells.find(isText) ?? ""));
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      cellsByColumn[index] ??= [];
      cellsByColumn[index].push(cell);
    }
  }

  const columns = cellsByColumn.map((cells, index) => {
    const others = cells.filter((cell) => !isNumber(cell) && !isDressedNumber(cell));
    const texts = others.filter(isText);
    return { ...columnAt(header, index), numbers: cells.length - others.length, texts };
  });
  const some = columns.filter(({ numbers }) => numbers > 0);
  const mostly = narrowed(some, ({ numbers, texts }) => numbers >= texts.length);
  const within = narrowed(mostly, ({ number }) => number <= width);
  const hasIndex = header?.cells[0] === "" && isIndexed(rows);
  const likely = narrowed(within, ({ number }) => number > 1 || !hasIndex);

  const chosen = new Set(likely);
  const possible = columns.filter((column) => {
    const { name, numbers, texts } = column;
    if (chosen.has(column)) return false;
    if (numbers + texts.length === 0) return !isWhole && name !== "";
    return 2 * (commonestUnit(texts)?.count ?? 0) >= texts.length && texts.length > numbers;
  });
  const isBlockOfNumbers = !header && columns.every(({ texts }) => texts.length === 0);
  return { likely: likely.map(nameOnly), possible: possible.map(nameOnly), isBlockOfNumbers };
}

/** The items that pass a test, or all of them if none does. */
function narrowed<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passed = items.filter(test);
  return passed.length > 0 ? passed : items;
}

export function allOffered({ likely, possible }: Offer): ColumnName[] {
  return [...likely, ...possible].sort((left, right) => left.number - right.number);
}

/** The column asked for, or else the only one that holds numbers. */
export function chooseColumn(
  header: Row | undefined,
  rows: Row[],
  offer: Offer,
  { column, optionName }: NumberOptions,
): ColumnName {
  if (column === undefined) {
    const [only, another] = offer.likely.length > 0 ? offer.likely : offer.possible;
    if (!only) refuse(noValues("No column holds numbers."));
    if (!another) return only;

    const orJoin = offer.isBlockOfNumbers ? ` If they are all one list, use ${optionName("join")}.` : "";
    const choose = `Choose one with ${optionName("column")}.${orJoin}`;
    refuse(
      fail("ambiguous_column", `Several columns hold numbers: ${listColumns(allOffered(offer))}. ${choose}`),
    );
  }
  if (isPosition(column, rows)) return columnAt(header, Number(column) - 1);

  const named = (header?.cells ?? [])
    .map((_, index) => columnAt(header, index))
    .filter(({ name }) => name !== "");
  const matches = named.filter(({ name }) => nameKey(name) === nameKey(column));
  if (matches.length > 1) {
    refuse(
      fail("ambiguous_column", `Several columns have that name: ${listColumns(matches)}. Give its number.`),
    );
  }
  if (matches[0]) return matches[0];

  const choices = named.length > 0 ? named : allOffered(offer);
  const advice = choices.length > 0 ? ` Choose from ${listColumns(choices)}.` : "";
  refuse(fail("unknown_column", `There is no column ${quote(column)}.${advice}`));
}

export function describeColumn({ number, name }: ColumnName): string {
  return name === "" ? String(number) : `${number} (${quote(name)})`;
}

export function listColumns(columns: ColumnName[]): string {
  const shown = columns.slice(0, MOST_LISTED).map(describeColumn);
  const others = columns.length - shown.length;
  return listed(others > 0 ? [...shown, `${others} more`] : shown, "and");
}

function columnAt(header: Row | undefined, index: number): ColumnName {
  return { number: index + 1, name: header?.cells[index] ?? "" };
}

function nameOnly({ number, name }: ColumnName): ColumnName {
  return { number, name };
}
