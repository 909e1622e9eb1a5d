import { sql as raw } from "kysely";
import type { Database } from "./database.ts";

export interface NewTurn {
  sessionId: string;
  classCode: string | null;
  /** The turn was decided as for an open class. */
  needsOpenClass: boolean;
  turn: number;
  line: string;
}

/**
 * Stores each turn whose premises still hold: it comes next in its session, which has not been deleted, and
 * its class is open if it needs that. Checking them here saves every turn a read before it.
 */
export async function commitTurns(
  { sql, notices }: Database,
  turns: NewTurn[],
): Promise<(turn: NewTurn) => boolean> {
  const rows = turns
    // In one order everywhere, so that two servers never wait for each other.
    .toSorted((a, b) => (a.sessionId < b.sessionId ? -1 : 1))
    .map(({ sessionId, turn, line, classCode, needsOpenClass }) => {
      return raw`(${sessionId}, cast(${turn} as integer), ${line}, ${needsOpenClass ? classCode : null})`;
    });

  const inserted = await raw<{ session_id: string }>`insert into turns (session_id, turn, line, played_at)
    select column1, column2, column3, cast(${Date.now()} as bigint) from (values ${raw.join(rows)}) as given
    where exists (select 1 from turns where session_id = column1 and turn = column2 - 1)
      and exists (select 1 from seats where session_id = column1)
      and not exists (select 1 from classes where code = column4 and open = 0)
    on conflict do nothing returning session_id`.execute(sql);

  const stored = new Set(inserted.rows.map((row) => row.session_id));
  const classes = new Set(turns.flatMap((turn) => turn.classCode ?? []));
  await notices.publish([...stored, ...classes]);
  return (turn) => stored.has(turn.sessionId);
}
