// What a row's label says about it.
import { isMissing, isText } from "../cell/kinds.ts";
import type { Row } from "../split/rows.ts";
import {
  DOUBTFUL_STARTS,
  FULL_MARKS_LABELS,
  GIVEN_NAMES,
  OTHER_SUMMARY_WORDS,
  QUALIFIERS,
  type Statistic,
  SUMMARY_WORDS,
  TOTAL_WORDS,
} from "../words.ts";

/** "Total", or in a list of one value a line, "Total: 120". */
const TOTAL = new RegExp(
  `^\\s*(grand )?(${TOTAL_WORDS.join("|")})\\b[\\s:=,;]*([+\\-−]?\\d[\\d\\s.,]*)?$`,
  "i",
);
const DOUBTFUL = new RegExp(`^\\s*(${DOUBTFUL_STARTS.join("|")})\\b`, "i");

/** A name as it is compared: whatever its case, spacing and way of writing accents, and commented out or not. */
export function nameKey(name: string): string {
  return name
    .normalize("NFC")
    .trim()
    .replace(/^#\s*(?=\S)/, "")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

/** A row's first words beside a column, or else its first cell, such as a year. */
export function labelOf({ cells }: Row, column: number): string | undefined {
  const words = cells.find((cell, index) => index !== column && isText(cell));
  return (words ?? (column > 0 ? cells[0] : undefined))?.trim();
}

/** "Average" after a row's own id is a grade, and "Max" a name. Only "Total" or "Sum" there is a summary's. */
export function isLabelAfterId({ cells }: Row, column: number): boolean {
  const at = cells.findIndex(isText);
  const hasId = cells.slice(0, Math.max(at, 0)).some((cell, index) => index !== column && !isMissing(cell));
  return hasId && !/^\s*(grand |total|sum)/i.test(cells[at] as string);
}

export function isTotalLabel(label: string): boolean {
  return TOTAL.test(label);
}

/** A label such as "Subtotal" or "Average score", which may as well be a product's name or a grade. */
export function startsLikeSummary(label: string): boolean {
  return DOUBTFUL.test(label);
}

export function isFullMarksLabel(label: string): boolean {
  return FULL_MARKS_LABELS.has(wordsOf(label).join(" "));
}

export function isGivenName(label: string): boolean {
  return GIVEN_NAMES.has(nameKey(label));
}

/** The statistics that a label in the word list may stand for, which are none for "Mode". */
export function statisticsNamedBy(label: string): Statistic[] | undefined {
  const words = wordsOf(label);
  const phrases = [words, words.filter((word) => !QUALIFIERS.has(word))].map((kept) => kept.join(" "));
  const named = (Object.keys(SUMMARY_WORDS) as Statistic[]).filter((statistic) =>
    phrases.some((phrase) => SUMMARY_WORDS[statistic].includes(phrase)),
  );
  const isOther = isFullMarksLabel(label) || phrases.some((phrase) => OTHER_SUMMARY_WORDS.has(phrase));
  return named.length > 0 || isOther ? named : undefined;
}

/** "Std. Dev. (n=3):" gives "std" and "dev". */
function wordsOf(label: string): string[] {
  return nameKey(label.slice(0, 100).replace(/\(.*\)/, "")).match(/[\p{L}\p{N}]+/gu) ?? [];
}
