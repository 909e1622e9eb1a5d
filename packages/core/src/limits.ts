import { fail, type Refusal } from "./result.ts";

export const KIB = 1024;
export const MIB = 1024 * KIB;

/** The limits that users can meet. The README's table states each one. */
export const LIMITS = {
  quizBases: 10_000,
  inputBytes: 32 * KIB,
  sessionTurns: 20_000,
  storedSessionBytes: 8 * MIB,
  pageTurns: 500,
  pageBytes: MIB,
  requestBytes: MIB,
  toolReplyBytes: 16 * MIB,
  streamsPerToken: 10,
  classStudents: 500,
  worldBytes: 256 * KIB,
  worldRooms: 500,
  worldItems: 16,
  checkerStates: 1_000_000,
  numberDigits: 1_000,
  numberExponent: 1_000,
  crudDays: 1_000_000,
  crudRows: 1_000,
  expandedBases: 10_000_000,
  recordBytes: 1024 * MIB,
  lineBytes: 256 * MIB,
} as const;

/** The refusal for going past a limit. The message must name the limit. */
export function overLimit(message: string): Refusal {
  return fail("limit_exceeded", message);
}
