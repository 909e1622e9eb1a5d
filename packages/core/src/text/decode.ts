import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** Shown whenever Windows-1252 is chosen, since one bad byte in a UTF-8 file also causes that. */
export const WINDOWS_1252_NOTE =
  "This file is not valid UTF-8, so it was read as Windows-1252. If accented letters look wrong, save it as UTF-8.";

/** Bytes as text, in one encoding for all of them. A byte-order mark is dropped. */
export function decodeText(
  bytes: Uint8Array,
  encoding: Encoding = encodingOf(bytes),
): { text: string; encoding: Encoding } {
  return { text: legacyHookDecode(bytes, encoding), encoding };
}

/** The one guess that Parlor makes about encodings. Detector libraries misread small Windows-1252 files. */
export function encodingOf(bytes: Uint8Array): Encoding {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;

  // UTF-16 with no mark: half of an ASCII first character is zero.
  const [first, second] = bytes;
  if (first && second === 0) return "utf-16le";
  if (first === 0 && second) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
