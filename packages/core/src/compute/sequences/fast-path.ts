// The inner loops for large files. Nothing else in Parlor trades plainness for speed as these do.
//
// A step takes four bytes as one word, and looks up each half in a table of all 65,536 pairs of bytes. A pair
// with a byte that is not allowed has the entry 0, so one look-up both checks and translates two letters.
// Writing the word back in the other byte order reverses it, at no cost.
//
// The tables hold no knowledge of DNA: they are filled from what the complement module answers.
import { LINE_FEED } from "../input/index.ts";

/** What each byte, and each pair of bytes, becomes. 0 means that it is not allowed. */
export interface Table {
  singles: Uint8Array;
  pairs: Uint16Array;
}

/** The table that turns each of `letters` into the character at the same place in `results`. */
export function tableOf(letters: string, results: string): Table {
  const singles = new Uint8Array(1 << 8);
  const pairs = new Uint16Array(1 << 16);
  for (let low = 0; low < letters.length; low++) {
    singles[letters.charCodeAt(low)] = results.charCodeAt(low);
    for (let high = 0; high < letters.length; high++) {
      const pair = letters.charCodeAt(low) | (letters.charCodeAt(high) << 8);
      pairs[pair] = results.charCodeAt(low) | (results.charCodeAt(high) << 8);
    }
  }
  return { singles, pairs };
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Translates from `start` until `end`, or a byte that is not allowed. Returns where it stopped. */
export function translate(
  { singles, pairs }: Table,
  from: DataView,
  start: number,
  end: number,
  to: DataView,
  at: number,
): number {
  let index = start;
  let place = at;
  for (; index + 4 <= end; index += 4, place += 4) {
    const word = from.getInt32(index, true);
    const low = pairs[word & 0xffff] as number;
    const high = pairs[word >>> 16] as number;
    if (low === 0 || high === 0) break;
    to.setInt32(place, low | (high << 16), true);
  }
  for (; index < end; index++, place++) {
    const byte = singles[from.getUint8(index)] as number;
    if (byte === 0) break;
    to.setUint8(place, byte);
  }
  return index;
}

/** Like `translate`, but the first byte lands last. What it wrote is of use only if it reaches `end`. */
export function translateBackwards(
  { singles, pairs }: Table,
  from: DataView,
  start: number,
  end: number,
  to: DataView,
  at: number,
): number {
  let index = start;
  let place = at + end - start;
  for (; index + 4 <= end; index += 4) {
    const word = from.getInt32(index, true);
    const low = pairs[word & 0xffff] as number;
    const high = pairs[word >>> 16] as number;
    if (low === 0 || high === 0) break;
    place -= 4;
    to.setInt32(place, low | (high << 16), false);
  }
  for (; index < end; index++) {
    const byte = singles[from.getUint8(index)] as number;
    if (byte === 0) break;
    to.setUint8(--place, byte);
  }
  return index;
}

/** For a line's worth of bytes, this loop is quicker than a call to `set`. */
export function copy(from: DataView, start: number, count: number, to: DataView, at: number): void {
  let done = 0;
  for (; done + 4 <= count; done += 4) to.setInt32(at + done, from.getInt32(start + done, true), true);
  for (; done < count; done++) to.setUint8(at + done, from.getUint8(start + done));
}

/**
 * Copies the `count` letters before `end`, the last one first. A double carries eight at a step. It could
 * lose bits only as a NaN, and no eight ASCII bytes spell one.
 */
export function copyBackwards(from: DataView, end: number, count: number, to: DataView, at: number): void {
  let done = 0;
  for (; done + 8 <= count; done += 8) to.setFloat64(at + done, from.getFloat64(end - done - 8, false), true);
  for (; done < count; done++) to.setUint8(at + done, from.getUint8(end - done - 1));
}

/** The first line feed from `start`, or else `end`. */
export function lineEnd(from: DataView, start: number, end: number): number {
  let index = start;
  for (; index + 4 <= end; index += 4) {
    // Line feeds become zero bytes, and only a zero byte gains its top bit when 1 is taken from it.
    const word = from.getInt32(index, true) ^ 0x0a0a0a0a;
    if (((word - 0x01010101) & ~word & 0x80808080) !== 0) break;
  }
  while (index < end && from.getUint8(index) !== LINE_FEED) index++;
  return index;
}
