// Keeps the rows that were not counted as data, and asks about those that might be.
import { fail, type OptionChoice, refuse } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import { counted, grouped, listed } from "../../../../text/wording.ts";
import type { LineSet } from "../rows/line-set.ts";
import type { Entry } from "./entry.ts";

const MAX_NAMED = 4;
/** A longer option would not fit on a command line. */
const MAX_LINES_LENGTH = 100_000;

export class LeftOut {
  summaries: Entry[] = [];
  /** Each with its reason, which follows the row's name in a sentence. */
  readonly ambiguous: Map<Entry, string> = new Map();
  private readonly lines: LineSet;

  constructor(lines: LineSet) {
    this.lines = lines;
  }

  /** "Average" may be a grade, whose value sometimes follows by chance. So if one such row is ambiguous, all are. */
  reviewAverages(): void {
    const labels = new Set([...this.ambiguous.keys()].map(({ label }) => label));
    const isLikeAmbiguous = ({ label, summary, quantity, isAggregate }: Entry): boolean =>
      labels.has(label) && Boolean(quantity && summary?.statistics.includes("mean")) && !isAggregate;
    for (const entry of this.summaries.filter(isLikeAmbiguous)) this.ambiguous.set(entry, "may be a summary");
    this.summaries = this.summaries.filter((entry) => !this.ambiguous.has(entry));
  }

  /** The user's lines without the summaries above a line. A closed range must leave them out, or they would count. */
  linesThrough(line: number): LineSet {
    return this.lines.without(this.summaries.map(({ row }) => row.line).filter((summary) => summary < line));
  }

  /**
   * Asks about the ambiguous rows, if there are any. `lastLine` is that of the table's last row, and `isOnlyDoubt`
   * says that taking the table as it is would accept nothing else.
   */
  ask(lastLine: number, isOnlyDoubt: boolean): void {
    const entries = [...this.ambiguous.keys()].sort((left, right) => left.row.line - right.row.line);
    const [first] = entries;
    if (!first) return;

    const lines = entries.map(({ row }) => row.line);
    const [line, last] = [first.row.line, lines.at(-1) as number];
    const them = lines.length > 1 ? `these ${counted(lines.length, "line")}` : `line ${grouped(line)}`;
    const rest = this.linesThrough(Number.POSITIVE_INFINITY);
    const isAtEnd = last === lastLine || !rest.has(lastLine);
    const kept = isAtEnd ? rest.between(0, lastLine) : rest;
    const countAll = linesChoice(`Count ${them}`, rest.including(last));
    const choices = [
      linesChoice(`Leave out ${them}`, kept.without(lines)),
      isOnlyDoubt ? { ...countAll, options: { asIs: true } } : countAll,
    ];

    let message = `Line ${grouped(line)}: The ${describeRow(first)} ${this.ambiguous.get(first)}.`;
    if (lines.length > 1) {
      const shown = lines.slice(1, 1 + 2 * MAX_NAMED).map(grouped);
      if (shown.length < lines.length - 1) shown.push(`${grouped(lines.length - 1 - shown.length)} more`);
      message += ` ${shown.length > 1 ? "Lines" : "Line"} ${listed(shown, "and")} may not be data either.`;
      choices.push(
        linesChoice(
          `Leave out line ${grouped(line)}, and check the rest`,
          this.linesThrough(line).without([line]),
        ),
        linesChoice(
          `Count line ${grouped(line)}, and check the rest`,
          this.linesThrough(line).including(line),
        ),
      );
    }
    refuse(
      fail("ambiguous_row", message, {
        line,
        choices: choices.filter(
          ({ options: { lines } }) => lines !== "" && String(lines).length < MAX_LINES_LENGTH,
        ),
      }),
    );
  }

  notes(): string[] {
    const named = this.summaries.slice(0, MAX_NAMED);
    const notes = named.map(
      (entry) => `Skipped the ${describeRow(entry)} on line ${grouped(entry.row.line)}.`,
    );
    const others = this.summaries.length - named.length;
    return others > 0 ? [...notes, `Skipped ${counted(others, "more row")} like those.`] : notes;
  }
}

export function linesChoice(label: string, lines: LineSet): OptionChoice {
  return { label, options: { lines: lines.toString() } };
}

function describeRow({ label }: Entry): string {
  return label ? `row labelled ${quote(label)}` : "row";
}
