import { fromBase32, toBase32 } from "@exodus/bytes/base32.js";
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflate, Inflate } from "pako";

/** Base 32 is longer, but has only letters and digits, and ignores their case. */
const BASES = {
  64: { encode: toBase64url, decode: fromBase64url },
  32: {
    encode: (bytes: Uint8Array) => toBase32(bytes, { padding: false }).toLowerCase(),
    decode: (text: string) => fromBase32(text.toUpperCase()),
  },
};

/** Unpacks the text in a link, which is packed with zlib. It stops as soon as the text is past `maxBytes`. */
export function inflateText(
  packed: string,
  maxBytes: number,
  base: 32 | 64 = 64,
): string | { isTooLarge: boolean } {
  const inflater = new Inflate();
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  inflater.onData = (chunk) => {
    bytes += chunk.length;
    if (bytes > maxBytes) throw new RangeError("Too large");
    text += decoder.decode(chunk, { stream: true });
  };

  try {
    inflater.push(BASES[base].decode(packed));
  } catch {
    // The error is either the limit above, or a code that is cut short.
  }
  return inflater.ended && !inflater.err ? text : { isTooLarge: bytes > maxBytes };
}

/** The reverse of `inflateText`. */
export function deflateText(text: string, base: 32 | 64 = 64): string {
  return BASES[base].encode(deflate(new TextEncoder().encode(text), { level: 9 }));
}
