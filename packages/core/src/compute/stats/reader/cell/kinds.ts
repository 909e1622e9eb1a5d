// What one cell's text may mean.
import { isDecimal } from "../../../decimal/index.ts";
import { CURRENCY_CODES, HEDGES, MISSING_MARKS } from "../words.ts";

/** A cell as a plain decimal, if its decimal mark is a point, and if it is a comma. */
export interface Readings {
  point: string | undefined;
  comma: string | undefined;
}

// Thousands are in threes, or in India in twos before the last three.
const POINT_GROUPS = /^[+-]?[1-9](?:\d{0,2}([, '’])\d{3}(?:\1\d{3})*|\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/;
const COMMA_GROUPS = /^[+-]?[1-9]\d{0,2}([. '’])\d{3}(?:\1\d{3})*(?:,\d+)?$/;
const UNUSUAL = /[\uff0b-\uff19\u2212\u00a0\u2009\u202f]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
/** Far past the limit on digits, even with separators. A longer cell is spared the patterns. */
const LONGEST = 4000;

/** Trims a cell, and makes full-width digits, the Unicode minus and narrow spaces plain. */
export function plain(cell: string): string {
  return cell.trim().replace(UNUSUAL, (character) => {
    if (character >= "\uff0b") return String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET);
    return character === "\u2212" ? "-" : " ";
  });
}

export function readingsOf(text: string): Readings {
  if (text.length > LONGEST)
    return { point: /^[+-]?[\d.]+$/.test(text) ? text : undefined, comma: undefined };

  const point = POINT_GROUPS.test(text) ? text.replace(/[, '’]/g, "") : text;
  const ungrouped = COMMA_GROUPS.test(text) ? text.replace(/[. '’]/g, "") : text;
  const comma = ungrouped.includes(".") ? "" : ungrouped.replace(/,(?=\d)/, ".");
  return { point: isDecimal(point) ? point : undefined, comma: isDecimal(comma) ? comma : undefined };
}

export function isNumber(cell: string): boolean {
  const { point, comma } = readingsOf(plain(cell));
  return (point ?? comma) !== undefined;
}

export function isMissing(cell: string): boolean {
  const text = cell.trim();
  return text === "" || MISSING_MARKS.has(text.toLowerCase());
}

/** Neither a number nor missing. */
export function isText(cell: string): boolean {
  return !isMissing(cell) && !isNumber(cell);
}

const UNIT_BEFORE = new RegExp(`^([+-]?) ?([A-Z]{0,2}\\p{Sc}|(?:${CURRENCY_CODES.join("|")})\\.?) ?`, "iu");
const UNIT_AFTER = / ?([%‰°\p{Sc}\p{L}][%°²³·/.\p{Sc}\p{L}]{0,11})$/u;

/** A cell's number and its unit: "-5" and "$" for "-$5". A plain number's unit is "". */
export function quantityOf(cell: string): { number: string; unit: string } | undefined {
  const text = plain(cell);
  if (isNumber(text)) return { number: text, unit: "" };
  if (text.length > LONGEST) return undefined;

  const before = UNIT_BEFORE.exec(text);
  const after = before ? null : UNIT_AFTER.exec(text);
  const number = before ? before[1] + text.slice(before[0].length) : text.slice(0, after?.index ?? 0);
  const unit = before?.[2] ?? after?.[1];
  return unit && isNumber(number) ? { number, unit } : undefined;
}

/** The unit that most of these cells have. A tie goes to no unit, and then to the first. */
export function commonestUnit(cells: string[]): { unit: string; count: number } | undefined {
  const counts = new Map([["", 0]]);
  for (const cell of cells) {
    const unit = quantityOf(cell)?.unit;
    if (unit !== undefined) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  }
  const [unit, count] = [...counts].reduce((most, next) => (next[1] > most[1] ? next : most));
  return count > 0 ? { unit, count } : undefined;
}

/** A number with a currency, a percent sign, a bound or an accountant's minus, as in "$5", "<0.5" or "(3)". */
export function isDressedNumber(cell: string): boolean {
  const bare = cell.replace(/[\p{Sc}%()]|^\s*[<>≤≥~]=?|-$/gu, "");
  return bare !== cell && isNumber(bare);
}

const SPREADSHEET_ERROR = /^(#[A-Z][A-Z/0_]+[!?]|#{3,8}|Err:\d+|[+-]?(inf|infinity|∞))$/i;
const ROUGHLY = new RegExp(`^(${HEDGES.join("|")})\\b\\W*\\d`, "i");
const WORD_AND_NUMBER = /^(\p{L}+\.?\s+)?[^\p{L}\d]*\d[^\p{L}]*(\p{L}+[^\p{L}]*)?$/u;
/** "Sales 2024", "2024 sales" and "Trial 2" are names, though they have a number in them. */
const NUMBERED_NAME = /^(\p{L}+\s+(19|20)\d\d|(19|20)\d\d\s+\p{L}{3,}|\p{Lu}\p{L}*\s+#?\d\d?)$/u;

/** A value that went wrong, which hardly anyone would choose as a name. */
export function isSpoiled(cell: string): boolean {
  return SPREADSHEET_ERROR.test(cell) || ROUGHLY.test(cell) || isDressedNumber(cell);
}

/** Whether a supposed header is more likely a value that went wrong. */
export function looksDamaged(cell: string): boolean {
  const text = plain(cell).slice(0, 100);
  return isSpoiled(text) || (WORD_AND_NUMBER.test(text) && !NUMBERED_NAME.test(text));
}
