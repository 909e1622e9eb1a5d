// The inner loops for large sequence files.
//
// Four bytes are taken as one word, and each half is looked up in a table of all 65,536 pairs of bytes. Every
// letter is ASCII, so the table marks a byte that is not allowed by setting its top bit. One test then checks
// the two words of a step, and writing a word in the other byte order reverses it at no cost.
//
// The `| 0` after a sum tells the compiler that it cannot overflow, which saves a test on each.
// The tables hold no knowledge of DNA: they are filled from what the complement module answers.
import { LINE_FEED } from "../../input/index.ts";

/** What each pair of bytes becomes. The entry for a lone byte is in the low half of its own index. */
export type Table = Uint16Array;

const REFUSED = 0x80;
const ANY_REFUSED = 0x80808080 | 0;

/** The table that turns each of `letters` into the character at the same place in `results`. */
export function tableOf(letters: string, results: string): Table {
  const table = new Uint16Array(1 << 16);
  const rowFor = (high: number): Uint16Array => {
    const entries = new Uint16Array(1 << 8).fill(REFUSED | (high << 8));
    for (let low = 0; low < letters.length; low++) {
      entries[letters.charCodeAt(low)] = results.charCodeAt(low) | (high << 8);
    }
    return entries;
  };

  const refused = rowFor(REFUSED);
  for (let high = 0; high < 1 << 8; high++) {
    const place = letters.indexOf(String.fromCharCode(high));
    table.set(place < 0 ? refused : rowFor(results.charCodeAt(place)), high << 8);
  }
  return table;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function lookUp(table: Table, word: number): number {
  return (table[word & 0xffff] as number) | ((table[word >>> 16] as number) << 16);
}

/** How many of a word's bytes come before its first refused one. */
function allowedIn(word: number): number {
  const marks = word & ANY_REFUSED;
  return (31 - Math.clz32(marks & -marks)) >> 3;
}

/**
 * Translates from `start` until `end`, or a byte that is not allowed. Returns where it stopped.
 * It may write rubbish past that, but never more than `end - start` bytes in all.
 */
export function translate(
  table: Table,
  from: DataView,
  start: number,
  end: number,
  to: DataView,
  at: number,
): number {
  let index = start | 0;
  let place = at | 0;
  for (const last = (end - 8) | 0; index <= last; index = (index + 8) | 0, place = (place + 8) | 0) {
    const first = lookUp(table, from.getInt32(index, true));
    const second = lookUp(table, from.getInt32((index + 4) | 0, true));
    to.setInt32(place, first, true);
    to.setInt32((place + 4) | 0, second, true);
    if (((first | second) & ANY_REFUSED) !== 0) {
      return index + ((first & ANY_REFUSED) !== 0 ? allowedIn(first) : 4 + allowedIn(second));
    }
  }
  for (; index < end; index++, place++) {
    const byte = table[from.getUint8(index)] as number;
    if ((byte & REFUSED) !== 0) break;
    to.setUint8(place, byte);
  }
  return index;
}

const PIECE_BYTES = 1 << 15;
const STEP = 16;

/**
 * Translates whole lines of `width` letters from the start of `lines`, until one is different, and gives the
 * letters without their line feeds. They are overwritten by the next call.
 *
 * The work is done on copies, in buffers that never change. The compiler takes those for constants and drops
 * most of its checks, which more than pays for the copying. They are in a closure because a bundler turns a
 * module's constants into variables.
 */
export const translateLines: (table: Table, lines: Uint8Array, width: number) => Uint8Array = (() => {
  const pairs = new Uint16Array(1 << 16);
  const input = new Uint8Array(PIECE_BYTES);
  const result = new Uint8Array(PIECE_BYTES);
  const from = new DataView(input.buffer);
  const to = new DataView(result.buffer);
  let loaded: Table | undefined;

  const move = (index: number, place: number): number => {
    const word = from.getInt32(index, true);
    const letters = (pairs[word & 0xffff] as number) | ((pairs[word >>> 16] as number) << 16);
    to.setInt32(place, letters, true);
    return letters;
  };
  const step = (index: number, place: number): number =>
    move(index, place) |
    move((index + 4) | 0, (place + 4) | 0) |
    move((index + 8) | 0, (place + 8) | 0) |
    move((index + 12) | 0, (place + 12) | 0);

  const run = (end: number, width: number): number => {
    const last = (width - STEP) | 0;
    let place = 0;
    for (let index = 0; index + width < end; index = (index + width + 1) | 0, place = (place + width) | 0) {
      // The last step of a line overlaps the one before, so no letters are left over.
      let seen = step((index + last) | 0, (place + last) | 0);
      for (let done = 0; done < last; done = (done + STEP) | 0)
        seen |= step((index + done) | 0, (place + done) | 0);
      if (from.getUint8(index + width) !== LINE_FEED || (seen & ANY_REFUSED) !== 0) break;
    }
    return place;
  };

  return (table, lines, width) => {
    if (loaded !== table) pairs.set(table);
    loaded = table;

    const piece = lines.subarray(0, PIECE_BYTES);
    input.set(piece);
    return result.subarray(0, width < STEP ? 0 : run(piece.length, width));
  };
})();

/** Translates `count` bytes so that the first lands last. Returns whether all were allowed. */
export function translateBackwards(
  table: Table,
  from: DataView,
  start: number,
  count: number,
  to: DataView,
  at: number,
): boolean {
  let seen = 0;
  let index = start | 0;
  let place = (at + count) | 0;
  for (const last = (at + 8) | 0; place >= last; index = (index + 8) | 0) {
    const first = lookUp(table, from.getInt32(index, true));
    const second = lookUp(table, from.getInt32((index + 4) | 0, true));
    to.setInt32((place - 4) | 0, first, false);
    place = (place - 8) | 0;
    to.setInt32(place, second, false);
    seen |= first | second;
  }
  while (place > at) {
    const byte = (table[from.getUint8(index++)] as number) & 0xff;
    to.setUint8(--place, byte);
    seen |= byte;
  }
  return (seen & ANY_REFUSED) === 0;
}

/** For a line's worth of bytes, this loop is quicker than a call to `set`. */
export function copy(from: DataView, start: number, count: number, to: DataView, at: number): void {
  let done = 0;
  for (const last = (count - 4) | 0; done <= last; done = (done + 4) | 0) {
    to.setInt32((at + done) | 0, from.getInt32((start + done) | 0, true), true);
  }
  for (; done < count; done++) to.setUint8(at + done, from.getUint8(start + done));
}

/**
 * Copies `count` letters so that the first lands last. A double carries eight at a step, and the last step
 * overlaps the one before. A double could lose bits only as a NaN, and no eight ASCII bytes spell one.
 */
export function copyBackwards(from: DataView, start: number, count: number, to: DataView, at: number): void {
  if (count < 8) {
    for (let done = 0; done < count; done++) to.setUint8(at + done, from.getUint8(start + count - done - 1));
    return;
  }

  let place = at | 0;
  for (let index = (start + count - 8) | 0; index > start; index = (index - 8) | 0, place = (place + 8) | 0) {
    to.setFloat64(place, from.getFloat64(index, false), true);
  }
  to.setFloat64(at + count - 8, from.getFloat64(start, false), true);
}

/** Writes whole lines of `width`, from the letters that come before `end`, the last one first. */
export function copyLinesBackwards(
  from: DataView,
  end: number,
  lines: number,
  width: number,
  to: DataView,
  at: number,
): void {
  let start = end | 0;
  let place = at | 0;
  for (let line = 0; line < lines; line++) {
    start = (start - width) | 0;
    copyBackwards(from, start, width, to, place);
    to.setUint8((place + width) | 0, LINE_FEED);
    place = (place + width + 1) | 0;
  }
}

/** The first line feed from `start`, or else `end`. */
export function lineEnd(from: DataView, start: number, end: number): number {
  let index = start | 0;
  for (const last = (end - 4) | 0; index <= last; index = (index + 4) | 0) {
    // Line feeds become zero bytes, and only a zero byte gains its top bit when 1 is taken from it.
    const word = from.getInt32(index, true) ^ 0x0a0a0a0a;
    if (((word - 0x01010101) & ~word & ANY_REFUSED) !== 0) break;
  }
  while (index < end && from.getUint8(index) !== LINE_FEED) index++;
  return index;
}
