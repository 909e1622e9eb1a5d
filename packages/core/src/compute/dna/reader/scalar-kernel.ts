import { LINE_FEED } from "../../input/index.ts";

/** The inner loops for sequence files. `from` and `to` are addresses in its memory. See packages/core/kernel/kernel.ts. */
export interface Kernel {
  memory: WebAssembly.Memory;
  prepare(): void;
  take(from: number, size: number, to: number, isQualities: boolean): number;
  takeLines(from: number, size: number, to: number, width: number): number;
  putLines(from: number, lines: number, width: number, to: number, isBackwards: boolean): void;
  copyLine(from: number, size: number, to: number): number;
  convertReads(from: number, size: number, to: number, isBackwards: boolean): number;
}

// The kernel for a processor with no WebAssembly SIMD. It gives the same results, a byte at a time.

const LOWER_CASE = 0x20;

/** The table is at address 0, with an entry for each byte from the space on. `counts` is the counters' address. */
export function scalarKernel(counts: number): Kernel {
  const memory = new WebAssembly.Memory({ initial: 0 });

  function take(from: number, size: number, to: number, isQualities: boolean): number {
    const bytes = new Uint8Array(memory.buffer);
    for (let done = 0; done < size; done++) {
      const byte = bytes[from + done] as number;
      if (byte <= 0x20 || byte > 0x7e) return done;
      const lower = byte >= 0x60 ? LOWER_CASE : 0;
      const result = isQualities ? byte : (bytes[byte - lower - 0x20] as number);
      if (result === 0) return done;
      bytes[to + done] = result | lower;
    }
    return size;
  }

  return {
    memory,
    prepare() {},
    take,
    takeLines(from, size, to) {
      const taken = take(from, size, to, false);
      new Int32Array(memory.buffer, counts).set([taken]);
      return taken;
    },
    putLines(from, lines, width, to, isBackwards) {
      const bytes = new Uint8Array(memory.buffer);
      for (let line = 0, done = 0, end = to; line < lines; line++) {
        for (let column = 0; column < width; column++, done++)
          bytes[end++] = bytes[isBackwards ? from - done - 1 : from + done] as number;
        bytes[end++] = LINE_FEED;
      }
    },
    copyLine(from, size, to) {
      const bytes = new Uint8Array(memory.buffer);
      const end = bytes.subarray(from, from + size).indexOf(LINE_FEED);
      const length = end < 0 ? size : end;
      bytes.copyWithin(to, from, from + length);
      return length;
    },
    // The reader takes any record that this leaves.
    convertReads() {
      new Int32Array(memory.buffer, counts).set([0, 0]);
      return 0;
    },
  };
}
