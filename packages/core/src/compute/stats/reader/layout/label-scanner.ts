// Searches bytes for the words that may make a row a summary, without decoding them.
import { LINE_FEED } from "../../../input/index.ts";
import { NAME_PAIRS } from "../words.ts";
import { SUMMARY_LABELS } from "./labels.ts";
import { MAX_WEAK_ROWS } from "./summaries.ts";

// The words form a trie, stored as a table with a row for each state and a column for each byte. A negative entry
// means that a word has ended: `STRONG`, or ~n for a word of a pair, whose partner has n ^ 1.
const STRONG = -1;
const [BETWEEN_WORDS, IN_OTHER_WORD] = [0, 1];
const MAX_STATES = 1024;

const IS_LETTER = Array.from({ length: 256 }, (_, byte) => /[a-z\d]/i.test(String.fromCharCode(byte)));
const NO_MATCH = Int16Array.from(IS_LETTER, (isLetter) => (isLetter ? IN_OTHER_WORD : BETWEEN_WORDS));
const NEXT = new Int16Array(MAX_STATES * 256);
let states = 0;

function addState(): number {
  NEXT.set(NO_MATCH, states * 256);
  return states++;
}

/** Adds a path, and gives the row of its last state. ASCII letters match in either case. */
function addPath(bytes: Uint8Array): Int16Array {
  let row = NEXT.subarray(0, 256);
  for (const byte of bytes) {
    if ((row[byte] as number) <= IN_OTHER_WORD) row[byte] = addState();
    if (IS_LETTER[byte]) row[byte & ~0x20] = row[byte] as number;
    row = NEXT.subarray((row[byte] as number) * 256).subarray(0, 256);
  }
  return row;
}

/** A label is known by its longest run of ASCII letters, so that its encoding does not matter, or else by its bytes. */
function addLabel(label: string, result: number): void {
  const [ascii = ""] = label.split(/[^a-z]+/).sort((left, right) => right.length - left.length);
  const capitalized = label.replace(/^./, (first) => first.toUpperCase());
  for (const spelling of ascii ? [ascii] : [label, capitalized, label.toUpperCase()]) {
    const row = addPath(new TextEncoder().encode(spelling));
    for (let byte = 0; byte < 256; byte++) if (!IS_LETTER[byte]) row[byte] = result;
  }
}

addState();
addState();
for (const [index, word] of NAME_PAIRS.flat().entries()) addLabel(word, ~(index + 2));
for (const { kind, words, statistics } of SUMMARY_LABELS.values()) {
  if (kind === "clear" || statistics.includes("sum")) addLabel(words, STRONG);
}

/** Where the next strong word ends, or the second word of a pair such as Max and Min. Otherwise gives `end`. */
export function nextSummaryWord(
  bytes: Uint8Array,
  start: number,
  end: number,
  ignoresPairs: boolean,
): number {
  const lastSeen: number[] = [];
  for (let at = start, state = BETWEEN_WORDS; at < end; at++) {
    state = NEXT[(state << 8) | (bytes[at] as number)] as number;
    if (state >= 0) continue;

    const partner = ignoresPairs ? undefined : lastSeen[~state ^ 1];
    if (state === STRONG || (partner !== undefined && linesBack(bytes, at, MAX_WEAK_ROWS) < partner))
      return at;
    lastSeen[~state] = at;
    state = BETWEEN_WORDS;
  }
  return end;
}

/** Where a line ends, with `count` whole lines between it and the one that holds byte `start`. */
export function linesBack(bytes: Uint8Array, start: number, count: number): number {
  let at = start;
  for (let lines = 0; lines <= count && at > 0; lines++) at = bytes.lastIndexOf(LINE_FEED, at - 1);
  return at;
}
