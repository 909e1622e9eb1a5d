// The fast path. It adds the values of ordinary rows straight from their bytes, with no string made for any cell,
// and stops at the first row that needs ColumnReader's rules.
import { LINE_FEED } from "../../../input/index.ts";
import { SHORT_DIGITS } from "../../sums.ts";
import { LAST_ROWS } from "../rows/row.ts";
import { QUOTE, SPACE, type Splitter } from "../rows/splitter.ts";
import type { Values } from "../values/values.ts";
import type { ColumnReader } from "./column-reader.ts";
import { FIRST_WORDS } from "./labels.ts";

const [ZERO, MINUS, POINT, COMMA, HASH, SLASH] = [0x30, 0x2d, 0x2e, 0x2c, 0x23, 0x2f];
const HASH_MASK = 0xffff;

/** In UTF-8, these bytes begin punctuation and spaces that are not ASCII, which may lie between words. */
const PUNCTUATION_STARTS = [0xc2, 0xe2, 0xe3, 0xef];
const PUNCTUATION = 1;

/** For each byte, its lower case if it is part of a word, and 0 if it ends one. */
const LETTERS = Uint8Array.from({ length: 256 }, (_, byte) => {
  if (PUNCTUATION_STARTS.includes(byte)) return PUNCTUATION;
  return byte > 0x7f ? byte : /[a-z]/i.test(String.fromCharCode(byte)) ? byte | 0x20 : 0;
});

/** Marks the hash of each word that may begin a summary's label. Another word with the same hash only sends its row the slow way. */
const WORD_HASHES = new Uint8Array(HASH_MASK + 1);
for (const word of FIRST_WORDS) {
  for (const spelling of [word, word.toUpperCase(), word.replace(/^./, (first) => first.toUpperCase())]) {
    WORD_HASHES[
      new TextEncoder().encode(spelling).reduce((hash, byte) => nextHash(hash, LETTERS[byte] as number), 0)
    ] = 1;
  }
}

function nextHash(hash: number, letter: number): number {
  return (hash * 31 + letter) & HASH_MASK;
}

/** Where the last rows of a block begin, not counting empty rows at its end. The table may end with them. */
export function startOfLastRows(bytes: Uint8Array): number {
  let at = bytes.findLastIndex((byte) => byte >= ZERO && byte <= ZERO + 9);
  for (let rows = 0; rows <= LAST_ROWS && at > 0; rows++) at = bytes.lastIndexOf(LINE_FEED, at - 1);
  return at;
}

/** Adds rows that begin before byte `end` and line `endLine`. If it adds any, the last is left as the current row. */
export function addPlainRows(
  rows: Splitter,
  reader: ColumnReader,
  values: Values,
  end: number,
  endLine: number,
): boolean {
  if (!reader.isAmongValues || values.unit !== "") return false;

  const { bytes, ends } = rows;
  const { index, width } = reader;
  const { sample, missingReadings } = values;
  const { isSettled } = values.decimalMark;
  // In a list, a number with a comma needs checking.
  const mark = { point: POINT, comma: width > 1 ? COMMA : -1, none: -1 }[
    values.decimalMark.current ?? "none"
  ];
  const countBefore = sample.count;
  let { nextStart: lastStart, nextLine: lastLine } = rows;

  while (rows.nextStart < end && rows.nextLine < endLine && rows.next() && rows.count === width) {
    if (width > 1 && needsRules(bytes, rows.start, rows.nextStart)) break;

    let at = index === 0 ? rows.start : (ends[index - 1] as number) + 1;
    let stop = ends[index] as number;
    while (bytes[at] === SPACE) at++;
    if (bytes[at] === QUOTE && bytes[stop - 1] === QUOTE) [at, stop] = [at + 1, stop - 1];
    const isNegative = bytes[at] === MINUS;
    const first = isNegative ? ++at : at;
    let units = 0;
    let places = 0;
    for (; at < stop; at++) {
      const byte = bytes[at] as number;
      if (byte >= ZERO && byte <= ZERO + 9) units = units * 10 + (byte - ZERO);
      else if (byte === mark && places === 0 && at < stop - 1) places = stop - 1 - at;
      else break;
    }
    if (isNegative) units = 0 - units;
    if (at !== stop || stop === first || stop - first > SHORT_DIGITS) break;
    if (missingReadings.size > 0 && missingReadings.has(units / 10 ** places)) break;
    // Only a number such as 1.250 leaves the decimal mark in doubt. Any other fraction must settle it.
    if (!isSettled && places > 0 && (places !== 3 || Math.abs(units) < 1e3 || Math.abs(units) >= 1e6)) break;

    sample.addShort(units, places);
    lastStart = rows.start;
    lastLine = rows.line;
  }

  rows.nextStart = lastStart;
  rows.nextLine = lastLine;
  return sample.count > countBefore && rows.next();
}

/** Whether a row may be a comment, or may have a word such as "Total" in any cell. */
function needsRules(bytes: Uint8Array, start: number, end: number): boolean {
  let hash = 0;
  let first = start;
  while (bytes[first] === QUOTE || bytes[first] === SPACE) first++;
  if (bytes[first] === HASH || bytes[first] === SLASH) return true;

  for (let at = first; at < end; at++) {
    const letter = LETTERS[bytes[at] as number] as number;
    if (letter === PUNCTUATION) return true;
    if (letter !== 0) hash = nextHash(hash, letter);
    else if (hash !== 0 && WORD_HASHES[hash] === 1) return true;
    else hash = 0;
  }
  return false;
}
