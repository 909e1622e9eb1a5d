import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { KIB } from "../../limits.ts";
import { decodeText } from "../../text/decode.ts";
import { type Chunks, LINE_FEED, peek } from "./blocks.ts";
import { isBinary, refuseBinary } from "./file-type.ts";

/** Decodes only the parts of a stream that are shown or matched, and keeps any note about their encoding. */
export class LabelDecoder {
  notes: string[] = [];

  decode(bytes: Uint8Array): string {
    const { text, notes } = decodeText(bytes);
    if (notes.length > 0) this.notes = notes;
    return text;
  }
}

const CARRIAGE_RETURN = 0x0d;
const SNIFFED_BYTES = KIB;
const MAX_CHUNK_BYTES = 1024 * KIB;
const UTF8_MARK_BYTES = 3;

/**
 * Normalises a text file: removes a byte-order mark, converts UTF-16 to UTF-8, and ends every line with a line
 * feed. Refuses a binary file.
 */
export async function* textChunks(source: Chunks): AsyncGenerator<Uint8Array> {
  const raw = await peek(bounded(source), SNIFFED_BYTES);
  const marked = getBOMEncoding(raw.start);
  const { start, all } = marked?.startsWith("utf-16")
    ? await peek(toUtf8(raw.all, marked), SNIFFED_BYTES)
    : raw;
  if (isBinary(start.subarray(0, SNIFFED_BYTES))) refuseBinary(start);

  let skip = marked === "utf-8" ? UTF8_MARK_BYTES : 0;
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
    for (let at = 0; at < chunk.length; at += MAX_CHUNK_BYTES) yield chunk.subarray(at, at + MAX_CHUNK_BYTES);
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
