import { fail } from "../../../result.ts";
import { quote } from "../../../text/printable.ts";
import { listed } from "../../../text/wording.ts";
import { refuse } from "../../input/index.ts";
import { noValues } from "../summary.ts";
import { isDressedNumber, isNumber, isText, totalLabel } from "./cells.ts";
import { isPosition, nameKey } from "./layout.ts";
import type { ColumnName, NumberOptions } from "./options.ts";
import type { Row } from "./rows.ts";

const MOST_LISTED = 12;

/** The columns that are mostly numbers, or failing that, those with any. */
export function numericColumns(header: Row | undefined, data: Row[]): ColumnName[] {
  const tallies: { numbers: number; texts: number }[] = [];
  for (const { cells } of data) {
    if (totalLabel(cells)) continue;

    for (const [index, cell] of cells.entries()) {
      const tally = tallies[index] ?? { numbers: 0, texts: 0 };
      tallies[index] = tally;
      if (isNumber(cell) || isDressedNumber(cell)) tally.numbers++;
      else if (isText(cell)) tally.texts++;
    }
  }

  const some = tallies.map((tally, index) => ({ ...tally, index })).filter(({ numbers }) => numbers > 0);
  const mostly = some.filter(({ numbers, texts }) => numbers >= texts);
  return (mostly.length > 0 ? mostly : some).map(({ index }) => columnAt(header, index));
}

/** The column asked for, or else the only one that holds numbers. */
export function chooseColumn(
  header: Row | undefined,
  rows: Row[],
  numeric: ColumnName[],
  { column, optionName }: NumberOptions,
): ColumnName {
  if (column === undefined) {
    const [only, another] = numeric;
    if (!only) refuse(noValues("No column holds numbers."));
    if (!another) return only;

    const message = `Several columns hold numbers: ${list(numeric)}. Choose one with ${optionName("column")}.`;
    refuse(fail("ambiguous_column", message));
  }
  if (isPosition(column, rows)) return columnAt(header, Number(column) - 1);

  const named = (header?.cells ?? [])
    .map((_, index) => columnAt(header, index))
    .filter(({ name }) => name !== "");
  const matches = named.filter(({ name }) => nameKey(name) === nameKey(column));
  if (matches.length > 1) {
    refuse(fail("ambiguous_column", `Several columns have that name: ${list(matches)}. Give its number.`));
  }
  if (matches[0]) return matches[0];

  const choices = named.length > 0 ? named : numeric;
  const advice = choices.length > 0 ? ` Choose from ${list(choices)}.` : "";
  refuse(fail("unknown_column", `There is no column ${quote(column)}.${advice}`));
}

export function describeColumn({ number, name }: ColumnName): string {
  return name === "" ? String(number) : `${number} (${quote(name)})`;
}

function columnAt(header: Row | undefined, index: number): ColumnName {
  return { number: index + 1, name: header?.cells[index] ?? "" };
}

function list(columns: ColumnName[]): string {
  const shown = columns.slice(0, MOST_LISTED).map(describeColumn);
  const others = columns.length - shown.length;
  return listed(others > 0 ? [...shown, `${others} more`] : shown, "and");
}
