import { counted, grouped } from "../../../text/wording.ts";

/** Counts the lines that were skipped for one reason, and remembers the first. */
export class Tally {
  count = 0;
  firstLine = Number.POSITIVE_INFINITY;

  add(line: number, count = 1): void {
    this.count += count;
    this.firstLine = Math.min(this.firstLine, line);
  }

  /** As in "Skipped 2 comment lines, the first on line 4." There is no note if nothing was skipped. */
  notes(singular: string, plural?: string): string[] {
    const { count, firstLine } = this;
    const where = `${count > 1 ? "the first " : ""}on line ${grouped(firstLine)}`;
    return count > 0 ? [`Skipped ${counted(count, singular, plural)}, ${where}.`] : [];
  }
}
