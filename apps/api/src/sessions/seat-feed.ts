import { SEAT_STATUS_EVENT, type SeatKey } from "@parlor/core/protocol";
import type { Feed, FeedResult } from "../http/streams.ts";
import type { Sessions } from "./sessions.ts";

/**
 * A seat's updates after the turn `after`. With `withStatus`, the seat's status is sent first and at each change.
 * It is optional because older clients treat every event as an update.
 */
export function seatFeed(sessions: Sessions, key: SeatKey, after: number, withStatus: boolean): Feed {
  let sentTurn = after;
  let sentStatus: string | undefined;

  async function read(): Promise<FeedResult> {
    const seatStatus = withStatus ? await sessions.seatStatus(key.id) : undefined;
    const data = JSON.stringify(seatStatus);
    if (data !== sentStatus) {
      sentStatus = data;
      return { message: { event: SEAT_STATUS_EVENT, data }, next: "read" };
    }

    const { update, json } = await sessions.history(key, sentTurn);
    // A student who has finished can still be renamed or removed.
    const hasEnded = update.outcome && !seatStatus?.class;
    const next = hasEnded ? "end" : update.more ? "read" : "wait";
    if (update.turn <= sentTurn) return { next };

    sentTurn = update.turn;
    return { message: { id: String(sentTurn), data: json }, next };
  }

  return { topic: key.id, token: key.token, read };
}

/** Whether `seatFeed` would end with no update. It refuses a token that holds no seat. */
export async function hasNoMore(
  sessions: Sessions,
  key: SeatKey,
  after: number,
  withStatus: boolean,
): Promise<boolean> {
  const { outcome, turn } = (await sessions.history(key, Number.POSITIVE_INFINITY)).update;
  if (!outcome || after < turn) return false;
  return !withStatus || !(await sessions.seatStatus(key.id)).class;
}
