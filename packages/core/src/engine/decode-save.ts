import { decodeText, encodingOf, WINDOWS_1252_NOTE } from "../text/decode.ts";

const LINE_FEED = 0x0a;

export const TORN_NOTE = "The save's last line was cut short, so that turn is left out.";

/** Decodes a save file, with any notes for the player about its encoding. */
export function decodeSave(bytes: Uint8Array): { text: string; notes: string[] } {
  // A crash can cut the last line in the middle of a character, so only whole lines decide the encoding.
  const wholeLines = bytes.subarray(0, bytes.lastIndexOf(LINE_FEED) + 1 || undefined);
  const { text, encoding } = decodeText(bytes, encodingOf(wholeLines));
  return { text, notes: encoding === "windows-1252" ? [WINDOWS_1252_NOTE] : [] };
}
