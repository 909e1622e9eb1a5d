// What one cell's text may mean.
import { isDecimal } from "../../decimal/index.ts";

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
  return /^(|na|n\/a|nan)$/i.test(cell.trim());
}

/** Neither a number nor missing. */
export function isText(cell: string): boolean {
  return !isMissing(cell) && !isNumber(cell);
}

/** "Total", or in a list of one value a line, "Total: 120". */
function isTotalLabel(cell: string): boolean {
  return /^\s*(grand )?(totals?|sum|mean|average)\b[\s:=,;]*([+\-−]?\d[\d\s.,]*)?$/i.test(cell);
}

/** A row's label, which is its first words, if that makes it a total. */
export function totalLabel(cells: string[]): string | undefined {
  const label = cells.some(isTotalLabel) ? cells.find(isText) : undefined;
  return label !== undefined && isTotalLabel(label) ? label.trim() : undefined;
}

/** A label such as "Subtotal" or "Average score", which may as well be a product's name or a grade. */
export function mayBeTotalLabel(cell: string): boolean {
  return /^\s*((sub-? ?|grand )?totals?|sum|mean|average|avg|overall)\b/i.test(cell);
}

/** A number with a currency, a percent sign, a bound or an accountant's minus: meant as a value, but not read. */
export function isDressedNumber(cell: string): boolean {
  const bare = cell.replace(/[\p{Sc}%()]|^\s*[<>≤≥~]=?|-$/gu, "");
  return bare !== cell && isNumber(bare);
}

const SPREADSHEET_ERROR = /^(#[A-Z][A-Z/0_]+[!?]|#N\/A|#{3,}|Err:\d+|[+-]?(inf|infinity|∞)|null)$/i;
const ROUGHLY = /^(about|approx|approximately|around|ca?|circa|over|under|nearly|roughly)\b\W*\d/i;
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
