import { MIB, overLimit } from "../../../limits.ts";
import { LINE_FEED, refuse } from "../../input/index.ts";
import { INPUT_LIMITS } from "../../input/limits.ts";
import { DNA_LIMITS } from "../limits.ts";
import {
  copy,
  copyBackwards,
  copyLinesBackwards,
  type Table,
  translate,
  translateLines,
  viewOf,
} from "./fast-path.ts";
import type { Output } from "./output.ts";

const PAGE_BITS = 20;
const PAGE_BYTES = 1 << PAGE_BITS;

/** One record's letters, already translated. They are kept in pages, so that growing never copies them. */
export class Strand {
  length = 0;
  private written = 0;
  private readonly pages: DataView[] = [];
  private readonly table: Table;
  private readonly isBackwards: boolean;

  constructor(table: Table, isBackwards: boolean) {
    this.table = table;
    this.isBackwards = isBackwards;
  }

  /** Takes letters until `end`, or a byte that the table does not allow. Returns where it stopped. */
  add(from: DataView, start: number, end: number): number {
    for (let index = start; ; ) {
      const offset = this.length & (PAGE_BYTES - 1);
      const page = this.pages[this.length >>> PAGE_BITS] ?? this.newPage();
      const last = Math.min(end, index + PAGE_BYTES - offset);
      const stop = translate(this.table, from, index, last, page, offset);

      this.grow(stop - index);
      if (stop < last || stop === end) return stop;
      index = stop;
    }
  }

  /** Takes some whole lines of `width` letters, if that is what `lines` begins with. Returns how many. */
  addLines(lines: Uint8Array, width: number): number {
    const offset = this.length & (PAGE_BYTES - 1);
    const { buffer } = this.pages[this.length >>> PAGE_BITS] ?? this.newPage();
    const letters = translateLines(this.table, lines.subarray(0, PAGE_BYTES - offset), width);
    new Uint8Array(buffer).set(letters, offset);
    this.grow(letters.length);
    return letters.length / width;
  }

  /**
   * Moves the letters to the output in lines of `width`, or in one line for 0, and leaves the strand empty.
   * Returns false when the output is full: flush it, and call again.
   */
  drain(output: Output, width: number): boolean {
    const { length, pages, isBackwards } = this;
    const { view } = output;
    const line = width === 0 ? length : Math.min(width, length);
    const full = output.length + output.room;
    let at = output.length;
    let { written } = this;

    for (let left = line - (written % line); written < length && at < full; ) {
      const next = isBackwards ? length - written - 1 : written;
      const page = pages[next >>> PAGE_BITS] as DataView;
      const offset = next & (PAGE_BYTES - 1);
      const lines =
        isBackwards && left === line
          ? Math.floor(Math.min((offset + 1) / line, (full - at) / (line + 1)))
          : 0;
      if (lines > 0) {
        copyLinesBackwards(page, offset + 1, lines, line, view, at);
        at += lines * (line + 1);
        written += lines * line;
        continue;
      }

      const count = Math.min(
        left,
        length - written,
        full - at,
        isBackwards ? offset + 1 : PAGE_BYTES - offset,
      );
      if (isBackwards) copyBackwards(page, offset + 1 - count, count, view, at);
      else copy(page, offset, count, view, at);

      at += count;
      written += count;
      left -= count;
      if (left === 0 || written === length) {
        view.setUint8(at++, LINE_FEED);
        left = line;
      }
    }

    output.length = at;
    this.written = written;
    if (at >= full) return false;

    this.length = 0;
    this.written = 0;
    return true;
  }

  /** The letters in the order that they came, which leaves the strand empty. */
  takeText(): string {
    if (this.length > INPUT_LIMITS.lineBytes) {
      refuse(overLimit(`A strand to compress is limited to ${INPUT_LIMITS.lineBytes / MIB} MiB.`));
    }

    const decoder = new TextDecoder();
    let text = "";
    for (const { buffer } of this.pages) {
      text += decoder.decode(new Uint8Array(buffer, 0, Math.min(PAGE_BYTES, this.length - text.length)));
    }
    this.length = 0;
    return text;
  }

  private grow(count: number): void {
    this.length += count;
    if (this.length > DNA_LIMITS.recordBytes) {
      refuse(overLimit(`One record is limited to ${DNA_LIMITS.recordBytes / MIB / 1024} GiB.`));
    }
  }

  private newPage(): DataView {
    const page = viewOf(new Uint8Array(PAGE_BYTES));
    this.pages.push(page);
    return page;
  }
}
