import { LIMITS, MIB, ok, overLimit, type Result, type Update } from "@parlor/core/engine";

/** An update that is small enough to send. Finding that out makes its JSON, which is kept for the sending. */
export interface Reply {
  update: Update;
  json: string;
}

/** A program can say far more than it stores, as by listing one long name many times. */
export function replyWith(update: Update): Result<Reply> {
  const json = JSON.stringify(update);
  if (Buffer.byteLength(json) <= LIMITS.replyBytes) return ok({ update, json });
  return overLimit(`A reply is limited to ${LIMITS.replyBytes / MIB} MiB, and this one would be longer.`);
}
