import { LIMITS, MIB, ok, overLimit, type Result, type Update } from "@parlor/core/engine";

/** An update that is within the size limit, with the JSON that was made to measure it. */
export interface Reply {
  update: Update;
  json: string;
}

/** An update can be far larger than the stored turn, for example if it repeats a long name many times. */
export function replyWith(update: Update): Result<Reply> {
  const json = JSON.stringify(update);
  if (Buffer.byteLength(json) <= LIMITS.replyBytes) return ok({ update, json });
  return overLimit(`A reply is limited to ${LIMITS.replyBytes / MIB} MiB, and this one would be longer.`);
}
