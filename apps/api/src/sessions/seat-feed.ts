import { REMATCH_EVENT, type SeatKey, STANDING_EVENT } from "@parlor/core/protocol";
import type { Feed, FeedResult } from "../http/streams.ts";
import type { Sessions } from "./sessions.ts";

/** The named events that a client has asked for. Without them, every event is an update. */
interface Extras {
  standing: boolean;
  rematch: boolean;
}

/** A seat's updates after the turn `after`. Its status is sent first and at each change, and a rematch last. */
export function seatFeed(sessions: Sessions, key: SeatKey, after: number, extras: Extras): Feed {
  let sentTurn = after;
  let sentStatus: string | undefined;

  async function read(): Promise<FeedResult> {
    const standing = extras.standing ? await sessions.standing(key.id) : undefined;
    const data = JSON.stringify(standing);
    if (data !== sentStatus) {
      sentStatus = data;
      return { message: { event: STANDING_EVENT, data }, next: "read" };
    }

    const { update, json } = await sessions.history(key, sentTurn);
    // A student who has finished can still be renamed or removed.
    const hasEnded = update.outcome && !standing?.class && !extras.rematch;
    const next = hasEnded ? "end" : update.more ? "read" : "wait";
    if (update.turn > sentTurn) {
      sentTurn = update.turn;
      return {
        message: { id: String(sentTurn), data: json },
        next: update.outcome && extras.rematch ? "read" : next,
      };
    }
    const isRematched = update.outcome && extras.rematch && (await sessions.hasRematch(key));
    return isRematched ? { message: { event: REMATCH_EVENT, data: "{}" }, next: "end" } : { next };
  }

  return { topic: key.id, token: key.token, read };
}

/** Whether `seatFeed` would end with no update. It refuses a token that holds no seat. */
export async function hasNoMore(
  sessions: Sessions,
  key: SeatKey,
  after: number,
  extras: Extras,
): Promise<boolean> {
  const { outcome, turn } = (await sessions.history(key, Number.POSITIVE_INFINITY)).update;
  if (!outcome || after < turn || extras.rematch) return false;
  return !extras.standing || !(await sessions.standing(key.id)).class;
}
