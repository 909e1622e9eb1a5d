import { type Result, unwrap } from "@parlor/core/engine";
import { Refused } from "../http/problems.ts";

/** A stored session's header or turn. One that its program cannot read is kept, for a version that can. */
export function unwrapStored<Value>(read: Result<Value>): Value {
  return unwrap(read, ({ message }) => {
    const detail = `This game is kept, but the server's version of its program cannot read it. ${message}`;
    return new Refused({ code: "program_unavailable", message: detail });
  });
}
