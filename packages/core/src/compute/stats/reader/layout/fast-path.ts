import { POWERS_OF_TEN } from "../../sample.ts";
import { SHORT_DIGITS } from "../../sums.ts";
import type { Row } from "../rows/row.ts";
import { QUOTE, SPACE, type Splitter } from "../rows/splitter.ts";
import type { Values } from "../values/values.ts";
import type { ColumnReader } from "./column-reader.ts";
import { linesBack, nextSummaryWord } from "./label-scanner.ts";
import { LAST_ROWS } from "./shape.ts";
import { MAX_WEAK_ROWS } from "./summaries.ts";

const HASH = 0x23;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const SLASH = 0x2f;
const ZERO = 0x30;
/** The usual marks for a missing value are no longer than this. */
const MAX_MISSING_BYTES = 4;
const RING_SIZE = 8;

const encoder = new TextEncoder();

/** Reads one block of a table. */
export class FastPath {
  private readonly rows: Splitter;
  private readonly toRow: () => Row;
  /** Where the block's last rows begin, not counting rows with no digit. The table may end with them. */
  private readonly lastRows: number;
  /** Where the next word that may make a summary is, and where the rows that may go with it begin. */
  private word = -1;
  private end = 0;

  constructor(rows: Splitter, toRow: () => Row) {
    this.toRow = toRow;
    this.rows = rows;
    this.lastRows = linesBack(
      rows.bytes,
      rows.bytes.findLastIndex((byte) => byte >= ZERO && byte <= ZERO + 9),
      LAST_ROWS,
    );
  }

  /** Adds rows that begin before `endLine`. Returns the last few of those with values, which may yet be summaries. */
  addRows(reader: ColumnReader, values: Values, endLine: number): Row[] {
    const { rows } = this;
    const { cell = "", quantity } = reader.latest.at(-1) ?? {};
    const numberAt = quantity ? cell.indexOf(quantity.number) : -1;
    if (!reader.isAmongValues || !quantity || numberAt < 0 || rows.nextStart >= this.lastRows) return [];

    if (this.word < rows.nextStart) {
      const isList = reader.entries.width === 1;
      this.word = isList
        ? this.lastRows
        : nextSummaryWord(rows.bytes, rows.nextStart, this.lastRows, reader.entries.hasCommonPair);
      this.end = linesBack(rows.bytes, this.word, MAX_WEAK_ROWS);
    }
    if (rows.nextStart >= this.end) return [];

    // Other cells are expected to have their unit written as the last one had.
    const prefix = encoder.encode(cell.slice(0, numberAt));
    const suffix = encoder.encode(cell.slice(numberAt + quantity.number.length));
    const { nextStart, nextLine } = rows;
    const last = addPlainRows(rows, reader, values, { end: this.end, endLine, prefix, suffix });
    Object.assign(rows, { nextStart, nextLine });
    return last.map((place) => {
      Object.assign(rows, place).next();
      return this.toRow();
    });
  }
}

function addPlainRows(
  rows: Splitter,
  { entries: { index, width, nameIndex } }: ColumnReader,
  values: Values,
  { end, endLine, prefix, suffix }: { end: number; endLine: number; prefix: Uint8Array; suffix: Uint8Array },
): Pick<Splitter, "nextStart" | "nextLine">[] {
  const { bytes, ends } = rows;
  const { sample, missingReadings } = values;
  const { current, isAssumed } = values.decimalMark;
  // In a list, a number with a comma needs checking.
  const mark = current === "point" ? POINT : current === "comma" && width > 1 ? COMMA : -1;
  const [before, after] = [prefix.length, suffix.length];
  const isPlain = before + after === 0;
  const hasCodes = missingReadings.size > 0;
  // A ring of where the latest values' rows begin.
  const [starts, lines] = [new Int32Array(RING_SIZE), new Float64Array(RING_SIZE)];
  let count = 0;
  // Missing values are recorded with the next value, since the rows after the last value are read again.
  let missing = 0;
  let missingLine = 0;

  while (rows.nextStart < end && rows.nextLine < endLine && rows.next() && rows.count === width) {
    let at = rows.start;
    while (bytes[at] === QUOTE || bytes[at] === SPACE) at++;
    const opening = bytes[at] as number;
    if (opening === HASH || opening === SLASH) break;
    if (
      nameIndex >= 0 &&
      (ends[nameIndex] as number) - (nameIndex === 0 ? rows.start - 1 : (ends[nameIndex - 1] as number)) === 1
    )
      break;

    at = index === 0 ? rows.start : (ends[index - 1] as number) + 1;
    let stop = ends[index] as number;
    while (at < stop && bytes[at] === SPACE) at++;
    while (at < stop && bytes[stop - 1] === SPACE) stop--;
    if (bytes[at] === QUOTE && bytes[stop - 1] === QUOTE && stop - at > 1) {
      at++;
      stop--;
    }
    const start = at;

    const isNegative = bytes[at] === MINUS;
    if (isNegative) at++;
    const hasUnit = isPlain || (holdsAt(bytes, at, prefix) && holdsAt(bytes, stop - after, suffix));
    const first = at + before;
    const last = stop - after;
    let units = 0;
    let places = 0;
    for (at = first; at < last; at++) {
      const byte = bytes[at] as number;
      if (byte >= ZERO && byte <= ZERO + 9) units = units * 10 + (byte - ZERO);
      else if (byte === mark && places === 0 && at < last - 1) places = last - 1 - at;
      else break;
    }
    if (isNegative) units = 0 - units;

    const isNumber = hasUnit && at === last && last > first && last - first <= SHORT_DIGITS;
    const value = isNumber ? units / (POWERS_OF_TEN[places] as number) : 0;
    if (!isNumber) {
      // A row with nothing else in it is blank, and has no missing value.
      if (
        !isMissingAt(bytes, start, stop, values) ||
        (width > 1 && !hasText(bytes, rows.start, rows.nextStart))
      )
        break;
      if (missing++ === 0) missingLine = rows.line;
      continue;
    }
    if (hasCodes && missingReadings.has(value)) break;
    // Only a number such as 1.250 leaves the decimal mark in doubt. Any other fraction must settle it.
    if (isAssumed && places > 0 && (places !== 3 || Math.abs(units) < 1e3 || Math.abs(units) >= 1e6)) break;

    if (missing > 0) values.missing.add(missingLine, missing);
    missing = 0;
    sample.addShort(units, places);
    values.trackExtremes(value, rows.line);
    starts[count % RING_SIZE] = rows.start;
    lines[count++ % RING_SIZE] = rows.line;
  }

  const kept = Math.min(count, RING_SIZE);
  return Array.from({ length: kept }, (_, offset) => {
    const slot = (count - kept + offset) % RING_SIZE;
    return { nextStart: starts[slot] as number, nextLine: lines[slot] as number };
  });
}

function holdsAt(bytes: Uint8Array, start: number, expected: Uint8Array): boolean {
  for (let index = 0; index < expected.length; index++)
    if (bytes[start + index] !== expected[index]) return false;
  return true;
}

function isMissingAt(bytes: Uint8Array, start: number, end: number, values: Values): boolean {
  if (start === end) return true;
  if (end - start > MAX_MISSING_BYTES || (bytes[start] === MINUS && end - start > 1)) return false;
  let text = "";
  for (let at = start; at < end; at++) text += String.fromCharCode(bytes[at] as number);
  return values.isMissing(text);
}

/** Whether there is a letter or a digit. */
function hasText(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const byte = bytes[at] as number;
    if ((byte >= ZERO && byte <= ZERO + 9) || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a) || byte > 0x7f)
      return true;
  }
  return false;
}
