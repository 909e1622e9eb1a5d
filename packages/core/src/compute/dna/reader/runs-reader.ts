import { LINE_FEED } from "../../input/index.ts";
import { indexOfFilled } from "../ends.ts";
import { expand } from "../runs.ts";
import type { Conversion } from "./conversion.ts";
import { refuseAt, refuseIfTable, refuseLetter } from "./invalid-letters.ts";
import type { Strand } from "./strand.ts";

/** Reads compressed strands. When lines are joined, a count may end one line and its letter begin the next. */
export class RunsReader {
  private lines: { line: number; text: string; runs: string }[] = [];
  private readonly conversion: Conversion;
  private readonly strand: Strand;

  constructor(conversion: Conversion, strand: Strand) {
    this.conversion = conversion;
    this.strand = strand;
  }

  /** Returns where the line ends. */
  readLine(block: Uint8Array, start: number, line: number): number {
    const end = block.indexOf(LINE_FEED, start);
    const text = this.conversion.labels.decode(block.subarray(start, end));
    refuseIfTable(this.conversion, text, line);

    const runs = text.replace(/\s/g, "");
    if (runs !== "") this.lines.push({ line, text, runs });
    return end;
  }

  /** Expands the lines read so far into the strand. */
  endStrand(): void {
    if (this.lines.length === 0) return;

    this.strand.addText(this.expanded());
    this.lines = [];
  }

  private expanded(): string {
    const result = expand(this.lines.map(({ runs }) => runs).join(""), this.conversion);
    if (result.ok) return result.value;

    const { code, message, position } = result.error;
    const { line, text, index } = this.locate(position ?? 1);
    if (code === "invalid_base") refuseLetter(this.conversion, { line }, text.slice(index), index + 1);
    const placed = message.replace(`position ${position}`, `position ${index + 1}`);
    refuseAt({ line }, code, placed, position ? { position: index + 1 } : {});
  }

  /** Maps a position in the joined runs back to its line and index in the input. */
  private locate(position: number): { line: number; text: string; index: number } {
    let before = position - 1;
    for (const { line, text, runs } of this.lines) {
      if (before < runs.length) return { line, text, index: indexOfFilled(text, before) };
      before -= runs.length;
    }
    throw new RangeError(`There is no position ${position}.`);
  }
}
