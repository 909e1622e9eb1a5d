import type { Stepped } from "@parlor/core/engine";
import { begin, headerLine, type Program, turnLine } from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import { Refused } from "../http/problems.ts";
import { hashToken, newCode, newId } from "../secrets.ts";
import type { NewSession } from "../store/session-store.ts";

export interface Opening {
  opened: Stepped;
  rows: NewSession;
}

/** Plays turn 0, and makes the rows that would store it, with seat 0 given to `token`. */
export function playOpening(
  program: Program,
  start: Omit<SessionRequest, "program">,
  token: string,
): Opening {
  const begun = begin(program, start);
  // Whatever a program finds wrong before play, such as a world file, came in its options.
  if (!begun.ok) throw new Refused(begun.error, begun.error.code === "limit_exceeded" ? 422 : 400);

  const { snapshot, turn } = begun.value;
  const rows = {
    id: newId(),
    classCode: null,
    header: headerLine(snapshot.origin),
    opening: turnLine(program, turn),
    tokenHash: hashToken(token),
    code: snapshot.seats.length > 1 ? newCode("invitation") : undefined,
  };
  return { opened: begun.value, rows };
}
