import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  text: string;
  encoding: Encoding;
  notes: string[];
}

/** Shown whenever Windows-1252 is chosen, since one bad byte in a UTF-8 file also causes that. */
export const WINDOWS_1252_NOTE =
  "This file is not valid UTF-8, so it was read as Windows-1252. If accented letters look wrong, save it as UTF-8.";

/**
 * Bytes as text: in the encoding of their byte-order mark, or else UTF-8, or else Windows-1252 with a note.
 * `isPartial` says that the bytes may end in the middle of a character.
 */
export function decodeText(bytes: Uint8Array, { isPartial = false } = {}): DecodedText {
  const marked = getBOMEncoding(bytes);
  if (marked) return { text: legacyHookDecode(bytes, marked), encoding: marked, notes: [] };
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: isPartial });
    return { text, encoding: "utf-8", notes: [] };
  } catch {
    return {
      text: legacyHookDecode(bytes, "windows-1252"),
      encoding: "windows-1252",
      notes: [WINDOWS_1252_NOTE],
    };
  }
}
