// Finds a row's label, and what summary it names.

import type { Row } from "../rows/row.ts";
import { isText } from "../values/cell.ts";
import {
  AVERAGE_WORDS,
  FULL_MARKS_LABELS,
  KEY_HEADING_WORDS,
  NAME_LABELS,
  QUALIFIERS,
  type Statistic,
  SUMMARY_WORDS,
  TOTAL_WORDS,
  UNCHECKED_SUMMARY_WORDS,
  WORD_LABELS,
} from "../words.ts";

export interface SummaryLabel {
  /**
   * How strong a sign the label is:
   * - `clear` means a summary, as "Total", "Median" and "9A average" do;
   * - `phrase` has such a word among others, as "Total sales" and "Total Recall" do;
   * - `word` is also an ordinary word, as "All" is;
   * - `name` may be a person or a category, as "Max" and "Low" may;
   * - `unchecked` names a figure that Parlor does not work out, as "Pass rate" does.
   */
  kind: "clear" | "phrase" | "word" | "name" | "unchecked";
  /** The known words in it. */
  words: string;
  /** What its value may be. */
  statistics: Statistic[];
}

const TOTAL_AND_AVERAGE_WORDS = new Set([...TOTAL_WORDS, ...AVERAGE_WORDS]);

export const SUMMARY_LABELS = new Map<string, SummaryLabel>();
for (const words of UNCHECKED_SUMMARY_WORDS)
  SUMMARY_LABELS.set(words, { kind: "unchecked", words, statistics: [] });
for (const [statistic, labels] of Object.entries(SUMMARY_WORDS) as [Statistic, string[]][]) {
  for (const words of labels) {
    const kind = NAME_LABELS.includes(words) ? "name" : WORD_LABELS.includes(words) ? "word" : "clear";
    const statistics = [...(SUMMARY_LABELS.get(words)?.statistics ?? []), statistic];
    SUMMARY_LABELS.set(words, { kind, words, statistics });
  }
}

/** The index of a row's label: its first cell of text that does not repeat the row above. Otherwise -1. */
export function labelIndex({ cells }: Row, above: Row | undefined, column: number): number {
  return cells.findIndex((cell, index) => index !== column && cell !== above?.cells[index] && isText(cell));
}

export function summaryLabel(label: string): SummaryLabel | undefined {
  const words = wordsOf(label);
  const unqualified = words.filter((word) => !QUALIFIERS.has(word) && !/\d/.test(word)).join(" ");
  const known = SUMMARY_LABELS.get(words.join(" ")) ?? SUMMARY_LABELS.get(unqualified);
  // A number makes "N 5" or "SD 12" a code, but leaves "Total 9A" a total.
  if (known && (known.kind === "clear" || !/\d/.test(words.join("")))) return known;

  const inside = words.map((word) => SUMMARY_LABELS.get(word)).findLast((each) => each?.kind === "clear");
  return (
    inside && { ...inside, kind: TOTAL_AND_AVERAGE_WORDS.has(words.at(-1) as string) ? "clear" : "phrase" }
  );
}

export function isFullMarksLabel(label: string): boolean {
  return FULL_MARKS_LABELS.includes(wordsOf(label).join(" "));
}

export function isKeyHeading(label: string): boolean {
  return wordsOf(label).some((word) => KEY_HEADING_WORDS.includes(word));
}

/** Splits a list's line such as "Median: 50", if it begins with a summary's label. */
export function splitSummaryLine(line: string): [label: string, cell: string] | undefined {
  const [, label = line, cell = ""] = /^(\D{1,50}?)[\s:=,;]+([+\-−]?\d[\d\s.,]*)$/.exec(line) ?? [];
  const kind = summaryLabel(label)?.kind;
  return kind && kind !== "phrase" ? [label, cell] : undefined;
}

/** A name as it is compared: whatever its case, spacing and way of writing accents, and commented out or not. */
export function labelKey(name: string): string {
  return name
    .normalize("NFC")
    .trim()
    .replace(/^#\s*(?=\S)/, "")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

/** "Std. Dev. (n=3):" gives "std" and "dev". */
function wordsOf(label: string): string[] {
  const text = label.slice(0, 100).toLowerCase();
  if (/^[a-z ]*$/.test(text)) return text.match(/[a-z]+/g) ?? [];
  return (
    text
      .replace(/(?<=\S\s*)\(.*\)/, "")
      .normalize("NFC")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
