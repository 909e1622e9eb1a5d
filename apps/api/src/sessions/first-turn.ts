import {
  begin,
  type Failure,
  headerLine,
  ok,
  type Program,
  presentTurn,
  type Result,
  turnLine,
  type Update,
} from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import { HttpRefusal } from "../http/problems.ts";
import { hashToken, newCode, newId } from "../http/secrets.ts";
import type { NewSession } from "../store/session-store.ts";
import { replyWith } from "./reply.ts";

/** This is plain data, so that a child process can return it. */
export interface NewSessionTurn {
  rows: NewSession;
  update: Update;
}

/** Plays turn 0, and makes the rows that would store it, with seat 0 given to `token`. */
export function playFirstTurn(
  program: Program,
  start: Omit<SessionRequest, "program">,
  token: string,
): Result<NewSessionTurn> {
  const begun = begin(program, start);
  if (!begun.ok) return begun;

  const { snapshot, turn } = begun.value;
  const reply = replyWith(presentTurn(snapshot, 0, turn));
  if (!reply.ok) return reply;

  const rows = {
    id: newId(),
    classCode: null,
    header: headerLine(snapshot.origin),
    firstTurn: turnLine(program, turn),
    tokenHash: hashToken(token),
    seats: snapshot.seats.length,
    code: snapshot.seats.length > 1 ? newCode("invitation") : undefined,
  };
  return ok({ rows, update: reply.value.update });
}

/** Any failure before play, such as a bad world file, is an error in the request's options. */
export function badOptions(failure: Failure): HttpRefusal {
  return new HttpRefusal(failure, { status: failure.code === "limit_exceeded" ? 422 : 400 });
}
