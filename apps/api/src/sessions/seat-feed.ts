import { type SeatKey, STANDING_EVENT } from "@parlor/core/protocol";
import type { Feed, Reading } from "../http/streams.ts";
import type { Sessions } from "./sessions.ts";

/**
 * A seat's updates after the turn `after`. With `withStanding`, its standing comes first and at each change.
 * That is for readers who ask, since the others take every event for an update.
 */
export function seatFeed(sessions: Sessions, key: SeatKey, after: number, withStanding: boolean): Feed {
  let sentTurn = after;
  let sentStanding: string | undefined;

  async function read(): Promise<Reading> {
    const standing = withStanding ? await sessions.standing(key.id) : undefined;
    const data = JSON.stringify(standing);
    if (data !== sentStanding) {
      sentStanding = data;
      return { message: { event: STANDING_EVENT, data }, next: "read" };
    }

    const { update, json } = await sessions.history(key, sentTurn);
    // A student who has finished can still be renamed or removed.
    const hasEnded = update.outcome && !standing?.class;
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
  withStanding: boolean,
): Promise<boolean> {
  const { outcome, turn } = (await sessions.history(key, Number.POSITIVE_INFINITY)).update;
  if (!outcome || after < turn) return false;
  return !withStanding || !(await sessions.standing(key.id)).class;
}
