import { hash, randomBytes, randomInt } from "node:crypto";
import { readJoinCode } from "@parlor/core/protocol";

/** Codes have no vowels, so they spell no words, and no 0, 1 or L, which are easily misread. */
const CODE_CHARACTERS = "23456789BCDFGHJKMNPQRSTVWXYZ";

/**
 * A class's code is short, as it is typed from a projector. The lengths differ so that the two kinds cannot
 * collide.
 */
const CODE_LENGTHS = { class: 8, invitation: 12 };

const ID_BYTES = 12;

export function newId(): string {
  return randomBytes(ID_BYTES).toString("hex");
}

/** The id of a session's rematch. Every server derives the same one, so only one rematch can be stored. */
export function rematchId(id: string): string {
  return hash("sha256", `rematch ${id}`, "hex").slice(0, 2 * ID_BYTES);
}

/** Whether a text could be an id. Other texts are not sent to the database, which might reject them. */
export function isId(text: string): boolean {
  return /^[\da-f]+$/.test(text);
}

export function newCode(kind: keyof typeof CODE_LENGTHS): string {
  return Array.from(
    { length: CODE_LENGTHS[kind] },
    () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)],
  ).join("");
}

/** Normalises a typed code. Text that cannot be a code becomes "", which matches nothing. */
export function normalCode(typed: string): string {
  const code = readJoinCode(typed);
  return /^[A-Z\d]+$/.test(code) ? code : "";
}

/** Tokens are long and random, so a quick hash protects them as well as a slow one. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url");
}
