import { MIB, overLimit } from "../../../limits.ts";
import { refuse } from "../../../result.ts";
import { LINE_FEED } from "../../input/index.ts";
import { INPUT_LIMITS } from "../../input/limits.ts";
import { DNA_LIMITS } from "../limits.ts";
import { translateInPlace } from "../translate.ts";
import type { Conversion } from "./conversion.ts";
import { MARGIN, RECORD } from "./workspace.ts";

/** This much of the first strand is kept for the preview. */
const MAX_SHOWN = 200;

const encoder = new TextEncoder();

/** One record's bases, already translated, in the workspace. */
export class Strand {
  length = 0;
  private written = 0;
  private isTranslated = false;
  private readonly conversion: Conversion;
  /** For a record's qualities: the bases after which they are stored. */
  private readonly bases: Strand | undefined;
  private start = RECORD;

  constructor(conversion: Conversion, bases?: Strand) {
    this.conversion = conversion;
    this.bases = bases;
  }

  /**
   * Takes letters until `end`, or a byte that is not allowed. Given the `width` that lines usually have, it
   * reads on through line feeds. Returns where it stopped.
   */
  add(block: Uint8Array, start: number, end: number, width = 0): number {
    const { workspace } = this.conversion;
    if (this.bases) this.start = RECORD + this.bases.length;

    let index = start;
    while (index < end) {
      const from = workspace.load(block, index);
      const size = Math.min(end, workspace.windowEnd) - index;
      const to = this.start + this.length;
      workspace.reserve(to + size);

      const { kernel } = workspace;
      const read =
        width > 0 ? kernel.takeLines(from, size, to, width) : kernel.take(from, size, to, !!this.bases);
      index += read;
      this.grow(width > 0 ? workspace.count(0) : read);
      if (read < size) break;
    }
    return index;
  }

  /**
   * Like `add` for a string, which is copied in after the record so that the window is kept. Returns the bytes
   * taken.
   */
  addText(text: string): number {
    const { workspace } = this.conversion;
    const to = this.start + this.length;
    const from = to + text.length + MARGIN;
    workspace.reserve(from + text.length);

    // Only ASCII can be a base, so one byte for each character is enough room.
    const { written } = encoder.encodeInto(text, workspace.bytes.subarray(from, from + text.length));
    const taken = workspace.kernel.take(from, written, to, false);
    this.grow(taken);
    return taken;
  }

  /**
   * Moves the letters to the output in lines of `width`, or in one line for 0, and leaves the strand empty.
   * Returns false when the output is full: flush it, and call again.
   */
  drain(width: number): boolean {
    if (this.conversion.operation === "translate" && this.length > 0 && !this.isTranslated) this.translate();
    const { conversion, length } = this;
    const { output, workspace, isBackwards } = conversion;
    if (length > 0) conversion.first ??= { bases: this.text(Math.min(length, MAX_SHOWN)), length };

    while (this.written < length && output.room > 0) {
      const left = length - this.written;
      const inLine = width === 0 ? left : Math.min(width - (this.written % width), left);
      // A line that is longer than the room is written in parts, and only the last keeps its line feed.
      const size = Math.min(inLine, output.room);
      const whole = size === width ? Math.floor(Math.min(left / width, output.room / (width + 1))) : 0;
      const lines = Math.max(whole, 1);

      const from = this.start + (isBackwards ? left : this.written);
      workspace.kernel.putLines(from, lines, size, output.end, isBackwards);
      output.end += lines * size + (size === inLine ? lines : 0);
      this.written += lines * size;
    }
    if (output.room <= 0) return false;

    this.length = 0;
    this.written = 0;
    this.isTranslated = false;
    return true;
  }

  private translate(): void {
    const { workspace, shortfalls, output, format } = this.conversion;
    const bases = workspace.bytes.subarray(this.start, this.start + this.length);
    const { length, shortfall } = translateInPlace(bases, this.conversion);
    if (shortfall) shortfalls[shortfall] = (shortfalls[shortfall] ?? 0) + 1;
    this.length = length;
    this.isTranslated = true;
    // With no headers, only a line for every strand keeps the results in step with the input.
    if (length === 0 && format === "plain") output.addByte(LINE_FEED);
  }

  /** Returns the letters in input order, and empties the strand. */
  takeText(): string {
    if (this.length > INPUT_LIMITS.lineBytes) {
      refuse(overLimit(`A strand to compress is limited to ${INPUT_LIMITS.lineBytes / MIB} MiB.`));
    }

    const text = this.text(this.length);
    this.length = 0;
    return text;
  }

  private grow(count: number): void {
    this.length += count;
    if (this.length > DNA_LIMITS.recordBytes) {
      refuse(overLimit(`One record is limited to ${DNA_LIMITS.recordBytes / MIB / 1024} GiB.`));
    }
  }

  private text(length: number): string {
    return new TextDecoder().decode(
      this.conversion.workspace.bytes.subarray(this.start, this.start + length),
    );
  }
}
