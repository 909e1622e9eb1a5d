import { newSeed } from "../engine/random.ts";
import type { Failure } from "../result.ts";

/**
 * A class's or an invitation's code as it is stored, however it was typed: in any case, in groups, or as
 * the end of a pasted link. For example, "k7mq-2xpd" and "http://host/join/K7MQ2XPD" both give "K7MQ2XPD".
 */
export function readJoinCode(typed: string): string {
  const code = /\/join\/([^/?#]*)/i.exec(typed)?.[1] ?? typed;
  return code
    .normalize("NFKC")
    .replace(/[\s.-]/g, "")
    .toUpperCase();
}

// Constants and helpers that the server and the client share. They avoid zod, to keep the client small.

export const API_PATH = "/api/v1";
export const PROBLEM_TYPE = "application/problem+json";
export const SAVE_TYPE = "application/jsonl";

/** The name of the server-sent events that carry a seat's `Standing`. Updates have none. */
export const STANDING_EVENT = "standing";

/** The name of the server-sent event which says that someone has asked for a rematch. */
export const REMATCH_EVENT = "rematch";

/** How often an idle stream sends a heartbeat. */
export const HEARTBEAT_MS = 15_000;

/** A new secret of 128 random bits. Store it before joining, so that a lost reply does not lose the seat. */
export function newToken(): string {
  return newSeed();
}

/** Whether a failure means that a seat is gone for good. Others, such as a missing program, may be temporary. */
export function isSeatGone({ code }: Failure): boolean {
  return code === "unknown_session" || code === "student_removed";
}
