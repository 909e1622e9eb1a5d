import { sql as raw } from "kysely";
import type { Database } from "./database.ts";

export interface NewTurn {
  sessionId: string;
  classCode: string | null;
  /** The turn was decided on the assumption that the class is open. */
  needsOpenClass: boolean;
  turn: number;
  line: string;
}

/**
 * Stores each turn that is still valid: it comes next in its session, the session exists, and its class is open if
 * required. Checking in the insert saves a read for every turn. Returns a function that says if a turn was stored.
 */
export async function commitTurns(
  { sql, notifier }: Database,
  turns: NewTurn[],
): Promise<(turn: NewTurn) => boolean> {
  const rows = turns
    // A fixed order prevents deadlocks between servers.
    .toSorted((a, b) => (a.sessionId < b.sessionId ? -1 : 1))
    .map(({ sessionId, turn, line, classCode, needsOpenClass }) => {
      return raw`(${sessionId}, cast(${turn} as integer), ${line}, ${needsOpenClass ? classCode : null})`;
    });

  const inserted = await raw<{ session_id: string }>`insert into turns (session_id, turn, line, played_at)
    select given.session_id, given.turn, given.line, cast(${Date.now()} as bigint)
    from (
      select column1 as session_id, column2 as turn, column3 as line, column4 as class_code
      from (values ${raw.join(rows)}) as unnamed
    ) as given
    where exists (select 1 from turns where session_id = given.session_id and turn = given.turn - 1)
      and exists (select 1 from seats where session_id = given.session_id)
      and not exists (select 1 from classes where code = given.class_code and open = 0)
    on conflict do nothing returning session_id`.execute(sql);

  const stored = new Set(inserted.rows.map((row) => row.session_id));
  const classes = new Set(turns.flatMap((turn) => turn.classCode ?? []));
  await notifier.publish([...stored, ...classes]);
  return (turn) => stored.has(turn.sessionId);
}
