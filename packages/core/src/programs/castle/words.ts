import { WORLD_LIMITS } from "./limits.ts";

/** Words that mean something at the prompt, so that no id may be one. Adding to these would break worlds. */
export const COMMAND_WORDS: ReadonlySet<string> = new Set([
  "look",
  "inventory",
  "i",
  "map",
  "back",
  "go",
  "go to",
  "help",
  "?",
  "quit",
]);

/** Normalises an id for comparison. */
export function fold(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

/** Normalises a name for comparison, so that nobody has to type an accent or a curly quote. */
export function normalizeName(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

/** A name as players see it. A very long one is cut, since it is repeated on every door and map. */
export function displayName(name: string): string {
  const max = WORLD_LIMITS.nameCharacters;
  // A cut must not split a surrogate pair.
  return name.length <= max ? name : `${name.slice(0, max).replace(/\p{Cs}$/u, "")}…`;
}
