import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "@parlor/core/engine";
import { type DecodedText, decodeText } from "@parlor/core/text/decode";
import { fileError } from "../failure.ts";
import { note } from "../terminal.ts";

/**
 * Reads a small text file, or standard input for `-`. It stops reading past the largest size that core accepts, so
 * that a huge file is refused at once.
 */
export async function readTypedFile(path: string): Promise<DecodedText> {
  try {
    const stream = createReadStream(path, { end: LIMITS.requestBytes, ...(path === "-" && { fd: 0 }) });
    return decodeText(await buffer(stream));
  } catch (error) {
    throw fileError("read", path, error);
  }
}

/** Like `readTypedFile`, but prints a note if the file was not UTF-8. */
export async function readTypedText(path: string): Promise<string> {
  const { text, notes } = await readTypedFile(path);
  notes.forEach(note);
  return text;
}
