/** Characters that can move a cursor, reorder a line, or fail to encode. */
const UNSAFE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu;

/** Zero-width characters, which would be invisible in a quotation. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;

const QUOTE_LENGTH = 40;

/** Drops every character that could act on a terminal or reorder the text around it. */
export function printable(text: string): string {
  return text.replace(UNSAFE, "");
}

/** Like `printable`, but keeps line breaks, and turns tabs into spaces. */
export function printableLines(text: string): string {
  return text.replace(UNSAFE, (character) => (character === "\n" ? "\n" : character === "\t" ? " " : ""));
}

/** Quotes a user's text for a message: shortened, and with unsafe characters escaped. */
export function quote(text: string): string {
  const characters = Array.from(text.slice(0, 2 * QUOTE_LENGTH + 1));
  const start = characters
    .slice(0, QUOTE_LENGTH)
    .join("")
    .replace(UNSAFE, spellOut)
    .replace(INVISIBLE, spellOut);
  return `"${start}${characters.length > QUOTE_LENGTH ? "…" : ""}"`;
}

function spellOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
