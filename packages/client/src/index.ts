// The public surface of `parlor/client`.
export type {
  ClassKey,
  ClassResults,
  ClassStanding,
  CreatedClass,
  CreatedSession,
  Invite,
  ProgramListing,
  SeatKey,
  Standing,
  StudentAnswer,
  StudentAnswers,
  TakenSeat,
} from "@parlor/core/protocol";
export { newToken } from "@parlor/core/protocol";
export type { Classroom } from "./classroom.ts";
export { type Client, createClient } from "./client.ts";
export { parseLink } from "./link.ts";
export type { RemoteSeat } from "./seat.ts";
export type { ConnectionStatus } from "./stream.ts";
