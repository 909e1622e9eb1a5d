import { byteLength } from "./bytes.ts";
import { printable } from "./printable.ts";

const MAX_GRAPHEMES = 40;
const MAX_BYTES = 400;
const MAX_STEM_LENGTH = 60;

/** Makes any text a usable name. A name is never refused: a blank one becomes the fallback. */
export function cleanName(text: string, fallback = "Player"): string {
  const name = printable(text).trim();
  if (nameKey(name) === "") return fallback;
  if (name.length <= MAX_GRAPHEMES) return name;

  let kept = "";
  let graphemes = 0;
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    if (++graphemes > MAX_GRAPHEMES || byteLength(kept + segment) > MAX_BYTES) break;
    kept += segment;
  }
  return kept.trimEnd() || fallback;
}

/**
 * Whether a stored name is safe to show. It does not compare with `cleanName`, as grapheme rules change with
 * Unicode.
 */
export function isCleanName(name: string): boolean {
  return name !== "" && name === printable(name) && byteLength(name) <= MAX_BYTES;
}

/** A key that is equal for names that look alike, such as "Sam" and "SAM". It is empty for an invisible name. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** Returns a function that numbers each name in turn, as in "Sam (2)", until it is unlike `reserved` and all before it. */
export function uniqueNames(reserved: readonly string[] = []): (name: string) => string {
  const taken = new Set(reserved.map(nameKey));
  const copies = new Map<string, number>();
  return (name) => {
    let unique = name;
    let copy = copies.get(nameKey(name)) ?? 1;
    while (taken.has(nameKey(unique))) unique = `${name} (${++copy})`;
    copies.set(nameKey(name), copy);
    taken.add(nameKey(unique));
    return unique;
  };
}

/** A person's text as the start of a file's name. It has only letters, digits and hyphens, so it is valid everywhere. */
export function fileStem(text: string, fallback: string): string {
  const words = text.replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [fallback];
  return Array.from(words.join("-")).slice(0, MAX_STEM_LENGTH).join("");
}
