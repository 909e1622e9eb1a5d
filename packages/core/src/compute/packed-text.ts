import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflate, Inflate } from "pako";

/** Unpacks the text in a link, which is zlib in base64url. It stops as soon as the text is past `maxBytes`. */
export function inflateText(packed: string, maxBytes: number): string | { isTooLarge: boolean } {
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
    inflater.push(fromBase64url(packed));
  } catch {
    // The error is either the limit above, or truncated base64.
  }
  return inflater.ended && !inflater.err ? text : { isTooLarge: bytes > maxBytes };
}

/** The reverse of `inflateText`. */
export function deflateText(text: string): string {
  return toBase64url(deflate(new TextEncoder().encode(text), { level: 9 }));
}
