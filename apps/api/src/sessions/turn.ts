import { stepInClass } from "@parlor/core/classroom";
import { LIMITS, MIB, overLimit, presentTurn, step, turnLine, type Update } from "@parlor/core/engine";
import { accepted, Refused } from "../http/problems.ts";
import type { SeatRow } from "../store/session-store.ts";
import { withinLimit } from "./reply-limit.ts";
import type { Folded } from "./snapshots.ts";

export interface SeatInput {
  text: string;
  prompt?: number | undefined;
}

export interface Decided {
  update: Update;
  /** What to commit before the update is sent. A repeated input has nothing. */
  next?: { line: string; folded: Folded };
}

/** Judges an input by the program's rules and the server's limits. It stores nothing. */
export function decideTurn(
  { seat, classCode, classOpen }: SeatRow,
  before: Folded,
  input: SeatInput,
): Decided {
  const given = { seat, text: input.text, prompt: input.prompt };
  const { snapshot, turn, repeated } = accepted(
    classCode === null ? step(before.snapshot, given) : stepInClass(before.snapshot, given, classOpen === 1),
  );
  const update = accepted(withinLimit(presentTurn(snapshot, seat, turn)));
  if (repeated) return { update };

  const line = turnLine(snapshot.origin.program, turn);
  const bytes = before.bytes + Buffer.byteLength(line);
  if (bytes > LIMITS.storedSessionBytes && !snapshot.outcome) {
    const limit = `${LIMITS.storedSessionBytes / MIB} MiB`;
    throw new Refused(overLimit(`A session on a server is limited to ${limit}. Type quit to end it.`).error);
  }
  return { update, next: { line, folded: { ...before, snapshot, bytes } } };
}
