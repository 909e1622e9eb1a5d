import { grouped } from "../../../text/wording.ts";

/** Something that was skipped, assumed or counted. */
export interface Note {
  text: string;
  /** For a warning, the figure that shows what may be wrong. */
  about?: "count" | "min" | "max";
}

/** Lines that were skipped for one reason. */
export class Skipped {
  count = 0;
  private firstLine = 0;

  add(line: number): void {
    if (this.count++ === 0) this.firstLine = line;
  }

  /** As in "Skipped 2 comment lines, the first on line 4." */
  notes(singular: string, plural = `${singular}s`): Note[] {
    if (this.count === 0) return [];

    const what = this.count === 1 ? `1 ${singular},` : `${grouped(this.count)} ${plural}, the first`;
    return [{ text: `Skipped ${what} on line ${grouped(this.firstLine)}.` }];
  }
}
