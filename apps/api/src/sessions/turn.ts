import { stepInClass } from "@parlor/core/classroom";
import { LIMITS, MIB, ok, overLimit, presentTurn, type Result, step, turnLine } from "@parlor/core/engine";
import type { NewTurn } from "../store/commit-turns.ts";
import type { SeatRow } from "../store/session-store.ts";
import { type Reply, replyWith } from "./reply.ts";
import type { CachedSnapshot } from "./snapshots.ts";

export interface SeatInput {
  text: string;
  prompt?: number | undefined;
}

/** The seat and snapshot that a turn is decided against. The commit fails if they have changed. */
export interface ExpectedVersion {
  row: SeatRow;
  cached: CachedSnapshot;
}

interface Decided {
  reply: Reply;
  /** The turn to commit before replying. A repeated input has none. */
  next?: { turn: NewTurn; cached: CachedSnapshot };
}

/** Applies the program's rules and the server's limits to an input, without storing anything. */
export function decideTurn(
  sessionId: string,
  { row, cached }: ExpectedVersion,
  input: SeatInput,
): Result<Decided> {
  const { seat, classCode } = row;
  const isOpen = row.classOpen === 1;
  const given = { seat, text: input.text, prompt: input.prompt };
  const stepped =
    classCode === null ? step(cached.snapshot, given) : stepInClass(cached.snapshot, given, isOpen);
  if (!stepped.ok) return stepped;

  const { snapshot, turn, repeated } = stepped.value;
  const reply = replyWith(presentTurn(snapshot, seat, turn));
  if (!reply.ok) return reply;
  if (repeated) return ok({ reply: reply.value });

  const line = turnLine(snapshot.origin.program, turn);
  const bytes = cached.bytes + Buffer.byteLength(line);
  if (bytes > LIMITS.storedSessionBytes && !snapshot.outcome) {
    const limit = `${LIMITS.storedSessionBytes / MIB} MiB`;
    return overLimit(`A session on a server is limited to ${limit}. Type quit to end it.`);
  }

  const stored = { sessionId, classCode, needsOpenClass: isOpen, turn: turn.turn, line };
  return ok({ reply: reply.value, next: { turn: stored, cached: { ...cached, snapshot, bytes } } });
}

export function isSameVersion(a: ExpectedVersion, b: ExpectedVersion): boolean {
  return a.cached.snapshot.turn === b.cached.snapshot.turn && a.row.classOpen === b.row.classOpen;
}
