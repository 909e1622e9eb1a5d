// R writes a table with no name over its first column, so that the header is one cell short.
import { isMissing, isText } from "../cell/kinds.ts";
import type { NumberOptions } from "../options.ts";
import type { Row } from "../split/rows.ts";
import { IDENTIFIER_NAMES } from "../words.ts";
import { nameKey } from "./labels.ts";

/** Whether the first cells are whole numbers that only rise, as an index's do. */
export function isIndexed(data: Row[]): boolean {
  const numbers = data.map(({ cells }) => (/^\d+$/.test(cells[0] ?? "") ? Number(cells[0]) : Number.NaN));
  return numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
}

/**
 * Whether the rows under `header` each begin with a row name. They may instead end with a spare separator, or
 * hold "1,250" with no quotes, so "maybe" is the answer where the rest does not tell.
 */
export function hasRowNames(
  header: Row,
  data: Row[],
  delimiter: string,
  { column }: NumberOptions,
): "yes" | "no" | "maybe" {
  const names = header.cells.map(nameKey);
  const isOneShort = data.length > 0 && data.every(({ cells }) => cells.length === names.length + 1);
  if (!isOneShort || !names.every(isText) || IDENTIFIER_NAMES.has(names[0] as string)) return "no";

  const isNumbered = data.every(({ cells }, index) => cells[0] === String(index + 1));
  const isRsSeparator = delimiter === "\t" || delimiter === " ";
  if (data.every(({ cells }) => cells.at(-1) === "")) {
    if (!isNumbered || names.length < 2 || nameKey(column ?? "") === names.at(-1)) return "no";
    return isRsSeparator ? "yes" : "maybe";
  }

  if (names.length === 1) return isNumbered && isRsSeparator ? "yes" : "no";
  const labels = data.map(({ cells }) => cells[0] as string);
  const areNames = new Set(labels).size === labels.length && !labels.some(isMissing);
  return (delimiter === "," ? isNumbered && data.length > 1 : areNames) ? "yes" : "no";
}
