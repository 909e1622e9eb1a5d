/** Windows-1252's characters for the bytes 0x80 to 0x9f. Node 20's `TextDecoder` gives controls instead. */
const WINDOWS_EXTRAS = "€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

/** A whole file's text, as editors save it: UTF-8, UTF-16 or Windows-1252. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
}

/** Which UTF-16 a file is in, if either, by its byte-order mark or the zero half of its first character. */
export function wideEncoding([first, second]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}

/** UTF-8 where the bytes allow it, and otherwise Windows-1252. */
export function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const latin = new TextDecoder("windows-1252").decode(bytes);
    return latin.replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
  }
}
