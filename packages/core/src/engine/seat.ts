import type { Result } from "../result.ts";
import type { Session } from "./session.ts";
import type { Narration, Update } from "./update.ts";

/**
 * How long an answer may take before what is typed meanwhile stops counting as typed ahead. Past this the
 * server is away, and the player is more likely repeating themselves than answering a prompt to come.
 */
export const TYPE_AHEAD_MS = 1_000;

/** One player's place in a session, here or on a server. Front ends talk to nothing else. */
export interface Seat<View = unknown, TNarration extends Narration = Narration> {
  /** Answers the prompt with that id, or else the current one. Subscribers hear before this settles. */
  send(text: string, prompt?: number): Promise<Result<Update<View, TNarration>>>;
  /** Tells a listener the history, in pages, then each new turn, once. Returns a function that stops this. */
  subscribe(listener: (update: Update<View, TNarration>) => void): () => void;
}

/** A seat in a session that runs in this process. */
export function localSeat<View, TNarration extends Narration>(
  session: Session<View, TNarration>,
  seat = 0,
): Seat<View, TNarration> {
  return {
    send: async (text, prompt) => session.send({ seat, text, prompt }),

    subscribe(listener) {
      emitHistory(session, seat, -1, listener);
      return session.subscribe(seat, listener);
    },
  };
}

/** Tells a listener a seat's turns after `after`, page by page. Turn 0 comes after -1. */
export function emitHistory<View, TNarration extends Narration>(
  session: Session<View, TNarration>,
  seat: number,
  after: number,
  listener: (update: Update<View, TNarration>) => void,
): void {
  for (let turn = after; turn < session.turn; ) {
    const page = session.history(seat, turn);
    listener(page);
    turn = page.turn;
  }
}
