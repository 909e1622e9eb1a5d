// Requests and replies, as plain types. The published client uses them, so none may come from zod.
// The server's `matching` helper makes the compiler check its schemas against them.

import type { DiagnosisResult, QuestionResult, Results } from "../classroom/results.ts";
import type { Update } from "../engine/update.ts";
import type { ErrorCode } from "../error-codes.ts";
import type { OptionChoice } from "../result.ts";

export interface ProgramListing {
  id: string;
  kind: "game" | "calculator";
  title: string;
  summary: string;
  /** A JSON Schema. */
  options: Record<string, unknown>;
}

export interface SessionRequest {
  program: string;
  options?: Record<string, unknown> | undefined;
  seed?: string | undefined;
}

export interface JoinRequest {
  code: string;
  /** The joiner's own token. Joining again with it gives the same seat. */
  token?: string | undefined;
}

/** Identifies a seat. The token is a secret. */
export interface SeatKey {
  id: string;
  token: string;
}

export interface TakenSeat extends SeatKey {
  /** The first page of history. */
  update: Update;
}

/** The code and link by which other players join. */
export interface Invite {
  code: string;
  url: string;
  /** False when the link works only on the server's own machine. */
  reachable: boolean;
}

export interface CreatedSession extends TakenSeat {
  /** Present when a seat is free. */
  invite?: Invite;
}

/** The facts about a seat that can change without a turn being played. */
export interface Standing {
  /** The session's invitation still has a seat to fill. */
  awaitingGuest: boolean;
  /** Only in a game of more than two: how many seats there are, and how many are still free. */
  table?: { seats: number; awaited: number };
  /** Only in a rematch that some players have not taken yet: their seats. */
  absent?: number[];
  /** Null unless the seat is a student's. */
  class: ClassStanding | null;
}

export interface ClassStanding {
  title: string | null;
  open: boolean;
  /** The name that the teacher gave this student, if any. */
  renamed: string | null;
}

export interface ClassRequest {
  /** How many bases each strand has. */
  length: number;
  title?: string | undefined;
  /** The questions on the menu. The first four, unless given. */
  questions?: QuestionResult["type"][] | undefined;
  /** How many times each question is asked. */
  each?: number | undefined;
  /** A mistake to aim the strands at. */
  mistake?: DiagnosisResult["diagnosis"] | undefined;
}

/** Identifies a class to its host. The token is a secret. */
export interface ClassKey {
  code: string;
  token: string;
}

export interface CreatedClass extends ClassKey, Invite {}

export interface ClassResults extends Results, Invite {
  /** The last day on which it is kept, unless it is used again, as in "2027-03-31". Null if it is kept for good. */
  keptUntil: string | null;
  title: string | null;
  length: number;
  /** The questions on the students' menu. */
  offered: QuestionResult["type"][];
  each: number | null;
  /** The students' link through each of the server's networks. `url` is the first, and the likeliest. */
  urls: string[];
  /** A closed class takes no joins and no answers. */
  open: boolean;
}

/** An error, as RFC 9457 problem details. */
export interface Problem {
  type: string;
  title: string;
  status: number;
  detail: string;
  code: ErrorCode;
  line?: number;
  position?: number;
  choices?: OptionChoice[];
}
