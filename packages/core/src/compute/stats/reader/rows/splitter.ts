// Splits a text into rows at one separator, honouring quotes. It finds where each cell ends, and makes strings
// only when asked, so that the fast path can read one cell of a row straight from its bytes.
import { latin1toString } from "@exodus/bytes/single-byte.js";
import { MIB } from "../../../../limits.ts";
import { type Chunks, joinBytes, type LabelDecoder, LINE_FEED, refuseLine } from "../../../input/index.ts";
import { INPUT_LIMITS } from "../../../input/limits.ts";
import { type Row, unquoted } from "./row.ts";

export const QUOTE = 0x22;
export const SPACE = 0x20;
const TAB = 0x09;
const MAX_QUOTED_BYTES = INPUT_LIMITS.lineBytes / 2;

export class Splitter {
  bytes: Uint8Array = new Uint8Array();
  /** The current row: its line, its first byte, its number of cells, and the byte after each cell. */
  line = 0;
  start = 0;
  count = 0;
  readonly ends: number[] = [];
  /** Where the row after it begins. */
  nextLine = 1;
  nextStart = 0;
  private readonly separator: number;
  private readonly lastLine: number;
  private readonly labels: LabelDecoder;

  /** With no separator, each line is one cell, quotes and all. Quotes that open after `lastLine` need not close. */
  constructor(separator: string | undefined, labels: LabelDecoder, lastLine = Number.POSITIVE_INFINITY) {
    this.separator = separator?.charCodeAt(0) ?? LINE_FEED;
    this.labels = labels;
    this.lastLine = lastLine;
  }

  /** Calls `takeRows` for each block of whole lines. It must call `next` until that returns false. */
  async split(blocks: Chunks, takeRows: () => void): Promise<void> {
    let held: Uint8Array[] = [];
    let size = 0;
    let retrySize = 0;
    const takeHeld = (): void => {
      // Loops over bytes are quicker if they never see a subclass, such as Buffer.
      const { buffer, byteOffset, length } = joinBytes(held);
      this.bytes = new Uint8Array(buffer, byteOffset, length);
      this.nextStart = 0;
      takeRows();
      // What is left ends inside quotes. Waiting for twice as much text keeps the retries linear.
      size = this.bytes.length - this.nextStart;
      held = size > 0 ? [new Uint8Array(this.bytes.subarray(this.nextStart))] : [];
      retrySize = 2 * size;
      if (size > MAX_QUOTED_BYTES) this.refuseOpenQuote(` within ${MAX_QUOTED_BYTES / MIB} MiB`);
    };

    for await (const block of blocks) {
      size += block.length;
      held.push(size < retrySize ? new Uint8Array(block) : block);
      if (size >= retrySize) takeHeld();
    }
    if (held.length > 1) takeHeld();
    if (size > 0) this.refuseOpenQuote();
  }

  /** Moves to the next row. Returns false if the block has no more whole rows. */
  next(): boolean {
    const { bytes, separator, ends } = this;
    let at = this.nextStart;
    if (at === bytes.length) return false;

    let count = 0;
    let lines = 1;
    for (let byte = 0; byte !== LINE_FEED; ends[count++] = at++) {
      if (separator !== LINE_FEED) {
        at = this.afterSpaces(at);
        if (bytes[at] === QUOTE) {
          const linesBefore = lines;
          for (
            byte = bytes[++at] as number;
            byte !== QUOTE || bytes[++at] === QUOTE;
            byte = bytes[++at] as number
          ) {
            if (byte !== LINE_FEED) continue;
            if (this.nextLine > this.lastLine) break;
            if (at === bytes.length - 1) return false;
            lines++;
          }
          // Text after a closing quote is harmless on one line. After several, the quote has swallowed rows.
          at = this.afterSpaces(at);
          if (lines > linesBefore && bytes[at] !== separator && bytes[at] !== LINE_FEED)
            this.refuseOpenQuote();
        }
      }
      for (
        byte = bytes[at] as number;
        byte !== separator && byte !== LINE_FEED;
        byte = bytes[++at] as number
      );
    }

    this.count = count;
    this.start = this.nextStart;
    this.line = this.nextLine;
    this.nextStart = at;
    this.nextLine += lines;
    return true;
  }

  row(): Row {
    // With one character for each byte, a cell in ASCII needs no decoding of its own.
    const text = latin1toString(this.bytes.subarray(this.start, this.nextStart));
    const cells: string[] = [];
    for (let index = 0, start = this.start; index < this.count; index++) {
      const end = this.ends[index] as number;
      const raw = text.slice(start - this.start, end - this.start);
      const cell = (
        /[\x80-\xff]/.test(raw) ? this.labels.decode(this.bytes.subarray(start, end)) : raw
      ).trim();
      cells.push(this.separator === LINE_FEED ? cell : unquoted(cell));
      start = end + 1;
    }
    return { line: this.line, cells, isSpaced: this.bytes[(this.ends[0] as number) + 1] === SPACE };
  }

  private afterSpaces(start: number): number {
    let at = start;
    while (this.bytes[at] === SPACE || (this.bytes[at] === TAB && this.separator !== TAB)) at++;
    return at;
  }

  private refuseOpenQuote(within = ""): never {
    const message = `A quote opens in this row, and is not closed${within}. Close it, or remove it.`;
    refuseLine(this.nextLine, "unclosed_quote", message);
  }
}
