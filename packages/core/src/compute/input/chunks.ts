import { KIB } from "../../limits.ts";
import { fail, refuse } from "../../result.ts";
import { encodingOf } from "../../text/decode.ts";
import { type Chunks, LINE_FEED, peek } from "./blocks.ts";

type Signature = [start: string, kind: string];

const CARRIAGE_RETURN = 0x0d;
const SNIFFED_BYTES = KIB;
const MOST_CHUNK_BYTES = 1024 * KIB;
/** Random bytes are one tenth control characters. A text may hold a stray few. */
const MOST_CONTROL_SHARE = 0.05;

const UTF8_MARK = "\xef\xbb\xbf";
const PACKED = "a compressed file. Unpack it first.";
const ZIP: Signature = [
  "PK\x03\x04",
  "a workbook, a document or a zip archive. Save it as CSV or plain text, or unpack it.",
];
const OFFICE: Signature = ["\xd0\xcf\x11\xe0", "an Office file. Save it as CSV or plain text."];
const SIGNATURES: Signature[] = [
  ZIP,
  OFFICE,
  ["%PDF-", "a PDF file. Copy its data into a text file."],
  ["{\\rtf", "a rich text file. Save it as plain text."],
  ["\x1f\x8b", PACKED],
  ["BZh9", PACKED],
  ["\xfd7zXZ", PACKED],
  ["\x28\xb5\x2f\xfd", PACKED],
];

/** Whether a file begins as a zip archive or an Office file does. A workbook is one or the other. */
export function isContainer(start: Uint8Array): boolean {
  return [ZIP[0], OFFICE[0]].includes(String.fromCharCode(...start.subarray(0, 4)));
}

/** Refuses a zip archive or an Office file, naming its kind. */
export function refuseContainer(start: Uint8Array): never {
  refuseKind(start[0] === ZIP[0].charCodeAt(0) ? ZIP[1] : OFFICE[1]);
}

function refuseKind(kind: string): never {
  refuse(fail("binary_input", `This is not text, but ${kind}`));
}

/**
 * Normalises a text file: removes a byte-order mark, converts UTF-16 to UTF-8, and ends every line with a line
 * feed. Refuses a binary file.
 */
export async function* textChunks(source: Chunks): AsyncGenerator<Uint8Array> {
  const raw = await peek(bounded(source), SNIFFED_BYTES);
  const encoding = encodingOf(raw.start.subarray(0, 2));
  const { start, all } = encoding.startsWith("utf-16")
    ? await peek(toUtf8(raw.all, encoding), SNIFFED_BYTES)
    : raw;

  const opening = String.fromCharCode(...start.subarray(0, SNIFFED_BYTES));
  checkIsText(opening);

  let skip = opening.startsWith(UTF8_MARK) ? UTF8_MARK.length : 0;
  let last = LINE_FEED;
  for await (const whole of all) {
    if (last === CARRIAGE_RETURN && whole[0] === LINE_FEED) skip = 1;
    const chunk = whole.subarray(skip);
    if (whole.length > 0) last = chunk.at(-1) ?? LINE_FEED;
    skip = Math.max(skip - whole.length, 0);
    if (chunk.length > 0) yield chunk.includes(CARRIAGE_RETURN) ? withLineFeeds(chunk) : chunk;
  }
  if (last !== LINE_FEED && last !== CARRIAGE_RETURN) yield Uint8Array.of(LINE_FEED);
}

async function* bounded(source: Chunks): AsyncGenerator<Uint8Array> {
  for await (const chunk of source) {
    for (let at = 0; at < chunk.length; at += MOST_CHUNK_BYTES)
      yield chunk.subarray(at, at + MOST_CHUNK_BYTES);
  }
}

async function* toUtf8(source: Chunks, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  for await (const chunk of source) {
    const text = decoder.decode(chunk, { stream: true });
    if (text !== "") yield encoder.encode(text);
  }
  yield encoder.encode(decoder.decode());
}

function checkIsText(opening: string): void {
  const known = SIGNATURES.find(([start]) => opening.startsWith(start));
  if (known) refuseKind(known[1]);

  const controls = [...opening].filter((byte) => byte < " " && !"\t\n\r\x1b".includes(byte)).length;
  if (controls > Math.max(1, opening.length * MOST_CONTROL_SHARE)) {
    refuse(fail("binary_input", "This is a binary file, not text."));
  }
}

function withLineFeeds(chunk: Uint8Array): Uint8Array {
  const plain = new Uint8Array(chunk.length);
  let length = 0;
  for (let index = 0; index < chunk.length; index++) {
    const byte = chunk[index] as number;
    plain[length++] = byte === CARRIAGE_RETURN ? LINE_FEED : byte;
    if (byte === CARRIAGE_RETURN && chunk[index + 1] === LINE_FEED) index++;
  }
  return plain.subarray(0, length);
}
