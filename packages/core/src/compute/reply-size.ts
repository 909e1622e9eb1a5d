import { KIB, LIMITS, MIB, overLimit } from "../limits.ts";
import type { Refusal } from "../result.ts";

/** Room for a summary's other figures and notes. */
const REST_OF_REPLY = 32 * KIB;

/** The refusal for a result of this many characters of JSON, if a reply cannot hold it. */
export function checkReplySize(characters: number): Refusal | undefined {
  if (characters + REST_OF_REPLY <= LIMITS.replyBytes) return undefined;
  return overLimit(
    `A reply is limited to ${LIMITS.replyBytes / MIB} MiB. The parlor command has no such limit.`,
  );
}
