import type { Result } from "../result.ts";
import type { Session } from "./session.ts";
import type { Narration, Update } from "./update.ts";

/**
 * Text typed while an answer is being sent counts as type-ahead only for this long. After that the server is
 * probably down, and the player is more likely repeating the answer.
 */
export const TYPE_AHEAD_MS = 1_000;

/** One player's connection to a session, in this process or on a server. Front ends use only this. */
export interface Seat<View = unknown, TNarration extends Narration = Narration> {
  /** Answers the prompt with that id, or else the current one. Subscribers are called before this settles. */
  send(text: string, prompt?: number): Promise<Result<Update<View, TNarration>>>;
  /** Calls a listener with the history, in pages, and then with each new turn. Returns an unsubscribe function. */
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

/** Calls a listener with each page of a seat's history after the turn `after`. Use -1 to include turn 0. */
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
