import { fail, type Refusal } from "./result.ts";

export const KIB = 1024;
export const MIB = 1024 * KIB;

/** The engine's and the server's limits. A program or a computation keeps its own in its `limits.ts`. */
export const LIMITS = {
  inputBytes: 32 * KIB,
  sessionTurns: 20_000,
  storedSessionBytes: 8 * MIB,
  seats: 8,
  /** A scene's rows, the cells in a row, and its facts. */
  sceneSide: 32,
  sceneCharacters: 200,
  pageTurns: 500,
  pageBytes: MIB,
  requestBytes: MIB,
  replyBytes: 16 * MIB,
  streamsPerToken: 10,
} as const;

/** The refusal for going past a limit. The message must name the limit. */
export function overLimit(message: string): Refusal {
  return fail("limit_exceeded", message);
}
