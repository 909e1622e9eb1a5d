// Reads the text of one cell, without regard to its row or column.
import { quote } from "../../../../text/printable.ts";
import { isDecimal } from "../../../decimal/index.ts";
import type { Row } from "../rows/row.ts";
import { ABSENCES, CURRENCY_CODES, HEDGES, MISSING_MARKS } from "../words.ts";

/** A number as it was written, with the plain decimal that it means under each decimal mark. */
export interface Quantity {
  number: string;
  /** Such as "$", "kg" or "/ 10". A plain number's unit is "". */
  unit: string;
  point: string | undefined;
  comma: string | undefined;
}

// Thousands are grouped in threes, or in India in twos before the last three.
const POINT_GROUPS = /^[+-]?[1-9](?:\d{0,2}([, '’])\d{3}(?:\1\d{3})*|\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/;
const COMMA_GROUPS = /^[+-]?[1-9]\d{0,2}([. '’])\d{3}(?:\1\d{3})*(?:,\d+)?$/;
const UNIT_BEFORE = new RegExp(`^([+-]?) ?([A-Z]{0,2}\\p{Sc}|(?:${CURRENCY_CODES.join("|")})\\.?) ?`, "iu");
const UNIT_AFTER = / ?(?:([%‰°\p{Sc}\p{L}][%°²³·/.\p{Sc}\p{L}]{0,11})|\/ ?([1-9]\d*))$/u;
/** The patterns are not tried on a longer cell, which is far past the limit on digits. */
const MAX_LENGTH = 4000;

/** Makes full-width digits, the Unicode minus and narrow spaces plain. Exporters put an apostrophe before a sign. */
export function normalized(cell: string): string {
  return cell
    .replace(/[\uff0b-\uff19\u00a0\u2009\u202f]/g, (character) => character.normalize("NFKC"))
    .replace("\u2212", "-")
    .replace(/^'(?=[+-])/, "");
}

export function quantityOf(cell: string): Quantity | undefined {
  if (/^-?\d+$/.test(cell)) return { number: cell, unit: "", point: cell, comma: cell };
  if (!/[\d\uff10-\uff19]/.test(cell)) return undefined;
  if (cell.length > MAX_LENGTH) return /^[+-]?[\d.]+$/.test(cell) ? withoutGroups(cell) : undefined;

  const text = normalized(cell.trim());
  const plain = readNumber(text, "");
  if (plain) return plain;

  const before = UNIT_BEFORE.exec(text);
  if (before) return readNumber(before[1] + text.slice(before[0].length), before[2] as string);
  const after = UNIT_AFTER.exec(text);
  return after ? readNumber(text.slice(0, after.index), after[1] ?? `/ ${after[2]}`) : undefined;
}

function readNumber(number: string, unit: string): Quantity | undefined {
  const withPoint = POINT_GROUPS.test(number) ? number.replace(/[, '’]/g, "") : number;
  const ungrouped = COMMA_GROUPS.test(number) ? number.replace(/[. '’]/g, "") : number;
  const withComma = ungrouped.includes(".") ? "" : ungrouped.replace(/,(?=\d)/, ".");
  const point = isDecimal(withPoint) ? withPoint : undefined;
  const comma = isDecimal(withComma) ? withComma : undefined;
  return point || comma ? { number, unit, point, comma } : undefined;
}

function withoutGroups(decimal: string): Quantity {
  return { number: decimal, unit: "", point: decimal, comma: decimal };
}

/** The unit of a sheet's cell that shows 50% and holds 0.5. The text "50%" is 50, so its unit differs. */
export const PERCENTAGE_FORMAT = "percentage format";

/** The number in a row's cell. One that a sheet stores as a number has only one reading. */
export function quantityAt({ cells, stored }: Row, index: number): Quantity | undefined {
  const { number, isPercentage } = stored?.[index] ?? {};
  if (number === undefined) return quantityOf(cells[index] ?? "");
  return { ...withoutGroups(number), unit: isPercentage ? PERCENTAGE_FORMAT : "" };
}

/** A number with no unit. */
export function isNumber(cell: string): boolean {
  return quantityOf(cell)?.unit === "";
}

export function isQuantity(cell: string): boolean {
  return quantityOf(cell) !== undefined;
}

export function isMissing(cell: string): boolean {
  return cell === "" || MISSING_MARKS.has(cell.toLowerCase());
}

/** Neither a plain number nor missing. */
export function isText(cell: string): boolean {
  return !isMissing(cell) && !isNumber(cell);
}

export function hasDigit(text: string): boolean {
  return /\p{Nd}/u.test(text) && !SPREADSHEET_ERROR.test(text);
}

/** The unit that most of these quantities have. A tie goes to no unit, and then to the first. */
export function commonestUnit(
  quantities: (Quantity | undefined)[],
): { unit: string; count: number } | undefined {
  const counts = new Map([["", 0]]);
  for (const { unit } of quantities.flatMap((quantity) => quantity ?? [])) {
    counts.set(unit, (counts.get(unit) ?? 0) + 1);
  }
  const [unit, count] = [...counts].reduce((most, next) => (next[1] > most[1] ? next : most));
  return count > 0 ? { unit, count } : undefined;
}

/** A number with a currency, a percent sign, a bound or an accountant's minus, as in "$5", "<0.5" or "(3)". */
export function isNumberWithSymbol(cell: string): boolean {
  const bare = cell.replace(/[\p{Sc}%()]|^[<>≤≥~]=?|-$/gu, "");
  return bare !== cell && isNumber(bare);
}

export const SPREADSHEET_ERROR = /^(#[A-Z][A-Z/0_]+[!?]|#{3,8}|Err:\d+|[+-]?(inf|infinity|∞))$/i;
const APPROXIMATE = new RegExp(`^(${HEDGES.join("|")})\\b\\W*\\d`, "i");

/** Text that stands where a value should, such as "#DIV/0!", "about 5" or "absent", and so names no column. */
export function isFailedValue(cell: string): boolean {
  const isWord = ABSENCES.has(cell.toLowerCase());
  return (
    isWord ||
    SPREADSHEET_ERROR.test(cell) ||
    APPROXIMATE.test(cell) ||
    isNumberWithSymbol(cell) ||
    isFormula(cell)
  );
}

export function isFormula(cell: string): boolean {
  return /^=(?!=)/.test(cell);
}

export function isTime(cell: string): boolean {
  return /^\d{1,6}(:[0-5]\d){1,2}([.,]\d+)?$/.test(cell);
}

export const TIMES_ADVICE = "Convert them to one unit, such as seconds.";

/** Says why a cell cannot be counted, and how to mend it. */
export function whyNotNumber(cell: string): string {
  if (isTime(cell)) return `${quote(cell)} is not a number: this column holds times. ${TIMES_ADVICE}`;
  if (isFormula(cell)) {
    return `${quote(cell)} is a formula with no stored result. Open the file in a spreadsheet, and save it.`;
  }
  const advice = " Write it as the other values are, with no bound or brackets, and any minus first.";
  return `${quote(cell)} is not a number.${isNumberWithSymbol(cell) ? advice : ""}`;
}
