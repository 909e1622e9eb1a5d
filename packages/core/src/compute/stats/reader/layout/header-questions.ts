// Asks where a table's first row could be either its header or data.
import { quote } from "../../../../text/printable.ts";
import { refuseLine } from "../../../input/index.ts";
import type { Row } from "../rows/row.ts";
import { isFailedValue, isNumber, isText, quantityOf, whyNotNumber } from "../values/cell.ts";
import { ABSENCES, KEY_NAMES } from "../words.ts";
import type { Layout } from "./header.ts";
import { labelKey, summaryLabel } from "./labels.ts";
import { linesChoice } from "./left-out.ts";
import { extent, hasCommentMark } from "./shape.ts";
import type { TableSettings } from "./source.ts";

const IS_HEADER = { label: "It is the header", options: { header: true } };
const IS_DATA = { label: "It is data", options: { header: false } };

const LIKE_VALUE = /^(\p{L}+\.?\s+[+-]?|[^\p{L}\d]*)\d[^\p{L}]*(\p{L}+[^\p{L}]*)?$/u;
/** "Sales 2024", "2024 sales" and "Trial 2" are names, though they have a number in them. */
const NUMBERED_NAME = /^(\p{L}+\s+(19|20)\d\d|(19|20)\d\d\s+\p{L}{3,}|\p{Lu}\p{L}*\s+#?\d\d?)$/u;

/** `index` is the chosen column, and `unit` is that of its values. */
export function checkHeader(
  layout: Layout,
  index: number,
  unit: string | undefined,
  { options, lines, isPooled }: TableSettings,
): void {
  if (options.header !== undefined || lines.from) return;

  const { header, titles, data } = layout;
  const [first, ...rest] = data;
  if (header && options.column === undefined) checkName(header.line, header.cells[index] ?? "", unit);
  if (header || options.asIs || !first || !quantityOf(first.cells[index] ?? "")) return;

  if (titles.length > 0 || looksLikeNames(first, rest) || isOutlier(first, rest, index)) {
    const message = `${quote(first.cells.join(" ").trim())} may be a header, or the first row of data.`;
    const byLines = [
      linesChoice(IS_HEADER.label, lines.between(first.line + 1)),
      linesChoice(IS_DATA.label, lines.between(first.line)),
    ];
    refuseLine(first.line, "ambiguous_header", message, isPooled ? byLines : [IS_HEADER, IS_DATA]);
  }
}

/** Refuses a column's name that is more likely a mistyped first value, such as "12kg", or "€6" above dollars. */
function checkName(line: number, name: string, unit: string | undefined): void {
  if (hasCommentMark(name) || isNumber(name) || ABSENCES.has(labelKey(name))) return;
  if (!isFailedValue(name) && (!LIKE_VALUE.test(name.slice(0, 100)) || NUMBERED_NAME.test(name))) return;

  const isOtherUnit = unit && quantityOf(name);
  const message = isOtherUnit
    ? `${quote(name)} is not in ${quote(unit)}, as other values are.`
    : whyNotNumber(name);
  refuseLine(line, "invalid_number", message, [IS_HEADER]);
}

/** A header has a name or nothing in its corner, or text above a column of numbers, or counts along as years do. */
function looksLikeNames({ cells }: Row, [below]: Row[]): boolean {
  if (!below || cells.length < 2) return false;

  const [corner = "", belowCorner = ""] = [cells[0], below.cells[0]];
  const hasCorner =
    corner === "" ? belowCorner !== "" : KEY_NAMES.includes(labelKey(corner)) && corner !== belowCorner;
  const hasName = cells.some(
    (cell, index) =>
      isText(cell) && /\p{L}/u.test(cell) && !isFailedValue(cell) && isNumber(below.cells[index] ?? ""),
  );
  const numbers = cells.filter(isNumber).map(Number);
  const isCounting = numbers.every((number, index) => number === (numbers[0] as number) + index);
  return hasCorner || hasName || (isCounting && numbers.length >= (numbers.every(isYear) ? 2 : 3));
}

/** Whether the first value is a whole number far from all the others, or is the only one that could be a year. */
function isOutlier(first: Row, rest: Row[], index: number): boolean {
  const value = Number(first.cells[index]);
  const others = rest
    .filter(({ cells }) => summaryLabel(cells.find(isText) ?? "")?.kind !== "clear")
    .flatMap(({ cells }) => quantityOf(cells[index] ?? "") ?? [])
    .map(({ point, comma }) => Math.abs(Number(point ?? comma)))
    .filter((other) => !/^9{3,}(\.9+)?$/.test(String(other)));
  if (!Number.isInteger(value) || value < 0 || others.length === 0) return false;

  const [min, max] = [Math.min(...others), Math.max(...others)];
  if (isYear(value) && !others.some(isYear) && (value > 1.5 * max || value < min / 1.5)) return true;
  const isFar = Math.max(value - max, min - value) > 2 * (max - min) && (value > 3 * max || value < min / 3);
  return isFar && max > min && others.length >= (extent(first) > 1 ? 2 : 3);
}

function isYear(value: number): boolean {
  return value >= 1900 && value <= 2100;
}
