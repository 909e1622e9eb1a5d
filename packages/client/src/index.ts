// The public surface of `parlor/client`. Whatever is named here must keep working in every later release.
export type {
  ClassKey,
  ClassResults,
  ClassStatus,
  ClassStatus as ClassStanding,
  CreatedClass,
  CreatedSession,
  Invite,
  ProgramListing,
  SeatKey,
  SeatStatus,
  SeatStatus as Standing,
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
