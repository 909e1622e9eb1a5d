// What the server and the client must agree on at run time. It stays free of zod, for the client's sake.
import { newSeed } from "../engine/random.ts";
import type { Failure } from "../result.ts";

export const API_PATH = "/api/v1";
export const PROBLEM_TYPE = "application/problem+json";
export const SAVE_TYPE = "application/jsonl";

/** The name of the server-sent events that carry a seat's `SeatStatus`. Updates have none. */
export const SEAT_STATUS_EVENT = "standing";

/** How often a quiet stream shows that it is alive. */
export const HEARTBEAT_MS = 15_000;

/** A new secret of 128 random bits. Store it before joining, and a lost reply cannot cost the seat. */
export function newToken(): string {
  return newSeed();
}

/** Whether a refusal means that a seat is lost for good. Any other, such as a missing program, may pass. */
export function isSeatGone({ code }: Failure): boolean {
  return code === "unknown_session" || code === "student_removed";
}
