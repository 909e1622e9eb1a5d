// Finds a row's label, and what summary it names.

import type { Row } from "../rows/row.ts";
import { isText } from "../values/cell.ts";
import {
  AMBIGUOUS_LABELS,
  AVERAGE_WORDS,
  FULL_MARKS_LABELS,
  GIVEN_NAMES,
  QUALIFIERS,
  type Statistic,
  SUMMARY_WORDS,
  TOTAL_WORDS,
  UNCHECKED_SUMMARY_WORDS,
} from "../words.ts";

/** What a summary's label means. Each kind has its own rule in foot.ts. */
export interface SummaryLabel {
  kind: "totalOrAverage" | "givenName" | "ambiguous" | "checked" | "unchecked";
  /** What its value may be. */
  statistics: Statistic[];
}

/** A counted row gets a warning if its label has one of these words, as "Total sales" does. */
const WARNING_WORDS: ReadonlySet<string> = new Set([...TOTAL_WORDS, ...AVERAGE_WORDS, "overall", "median"]);

const SUMMARY_LABELS = new Map<string, SummaryLabel>();
for (const word of UNCHECKED_SUMMARY_WORDS) SUMMARY_LABELS.set(word, { kind: "unchecked", statistics: [] });
for (const [statistic, words] of Object.entries(SUMMARY_WORDS) as [Statistic, string[]][]) {
  for (const word of words) {
    const isTotalOrAverage = TOTAL_WORDS.includes(word) || AVERAGE_WORDS.includes(word);
    const kind = isTotalOrAverage
      ? "totalOrAverage"
      : AMBIGUOUS_LABELS.includes(word)
        ? "ambiguous"
        : "checked";
    SUMMARY_LABELS.set(word, {
      kind,
      statistics: [...(SUMMARY_LABELS.get(word)?.statistics ?? []), statistic],
    });
  }
}

/** A row with none of these words cannot be a summary. */
export const FIRST_WORDS: string[] = [...SUMMARY_LABELS.keys()].map((label) => label.split(" ")[0] as string);

/** The index of a row's label: its first cell of text that does not repeat the row above. Otherwise -1. */
export function labelIndex({ cells }: Row, above: Row | undefined, column: number): number {
  return cells.findIndex((cell, index) => index !== column && cell !== above?.cells[index] && isText(cell));
}

export function summaryLabel(label: string): SummaryLabel | undefined {
  const words = wordsOf(label);
  const whole = words.join(" ");
  const exact = SUMMARY_LABELS.get(whole);
  if (exact) return GIVEN_NAMES.includes(whole) ? { ...exact, kind: "givenName" } : exact;

  if (!words.some((word) => QUALIFIERS.has(word))) return undefined;

  const unqualified = words.filter((word) => !QUALIFIERS.has(word)).join(" ");
  // "Max Mark" is as likely a person's name as "Max" is.
  const summary = SUMMARY_LABELS.get(unqualified);
  return summary && GIVEN_NAMES.includes(unqualified) ? { ...summary, kind: "givenName" } : summary;
}

export function hasWarningWord(label: string): boolean {
  return wordsOf(label).some((word) => WARNING_WORDS.has(word));
}

export function isFullMarksLabel(label: string): boolean {
  return FULL_MARKS_LABELS.includes(wordsOf(label).join(" "));
}

/** Splits a list's line such as "Median: 50", if it begins with a summary's label. */
export function splitSummaryLine(line: string): [label: string, cell: string] | undefined {
  const [, label = line, cell = ""] = /^(\D{1,50}?)[\s:=,;]+([+\-−]?\d[\d\s.,]*)$/.exec(line) ?? [];
  return summaryLabel(label) && [label, cell];
}

/** A name as it is compared: whatever its case, spacing and way of writing accents, and commented out or not. */
export function nameKey(name: string): string {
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
