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

/** The spelling under which ids are compared. */
export function fold(text: string): string {
  return text.normalize("NFC").toLowerCase();
}

/** The spelling under which names are compared: nobody should have to type an accent or a curly quote. */
export function normalizeName(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

/** A name as players see it. It is repeated on every door and map, so a vast one is cut short. */
export function displayName(name: string): string {
  const most = WORLD_LIMITS.nameCharacters;
  // A cut must not split a surrogate pair.
  return name.length <= most ? name : `${name.slice(0, most).replace(/\p{Cs}$/u, "")}…`;
}
