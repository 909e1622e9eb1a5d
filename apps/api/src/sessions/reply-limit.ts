import { LIMITS, MIB, ok, overLimit, type Result, type Update } from "@parlor/core/engine";

/** A program can say far more than it stores, as by listing one long name many times. */
export function withinLimit(update: Update): Result<Update> {
  if (Buffer.byteLength(JSON.stringify(update)) <= LIMITS.replyBytes) return ok(update);
  return overLimit(`A reply is limited to ${LIMITS.replyBytes / MIB} MiB, and this one would be longer.`);
}
