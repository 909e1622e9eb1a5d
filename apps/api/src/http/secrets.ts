import { hash, randomBytes, randomInt } from "node:crypto";
import { readJoinCode } from "@parlor/core/protocol";

/** No vowels, so that a code spells nothing, and none of 0, 1 and L, which pass for other characters. */
const CODE_CHARACTERS = "23456789BCDFGHJKMNPQRSTVWXYZ";

/** A class's code is typed from a projector. The lengths differ, so no code can mean two things. */
const CODE_LENGTHS = { class: 8, invitation: 12 };

const ID_BYTES = 12;

export function newId(): string {
  return randomBytes(ID_BYTES).toString("hex");
}

/** Whether a text could be an id. Any other is kept away from the database, which may refuse it. */
export function isId(text: string): boolean {
  return /^[\da-f]+$/.test(text);
}

export function newCode(kind: keyof typeof CODE_LENGTHS): string {
  return Array.from(
    { length: CODE_LENGTHS[kind] },
    () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)],
  ).join("");
}

/** A typed code, safe to look up. What cannot be a code becomes "", which matches none. */
export function normalCode(typed: string): string {
  const code = readJoinCode(typed);
  return /^[A-Z\d]+$/.test(code) ? code : "";
}

/** Tokens are long and random, so a quick hash protects them as well as a slow one. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url");
}
