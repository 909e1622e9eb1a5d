import { setImmediate as nextTick } from "node:timers/promises";
import { type RawBuilder, sql as raw } from "kysely";
import type { Sql } from "./database.ts";

/** Few enough that one deletion never holds up play for long. */
const SESSIONS_AT_ONCE = 100;

/**
 * Deletes the sessions whose latest turn is older than `cutoff`, and the classes in which nothing is newer.
 * A student's session lasts as long as its class.
 */
export async function deleteIdle(sql: Sql, cutoff: number): Promise<{ sessions: number; classes: number }> {
  const lastPlayed: RawBuilder<number> = raw`(
    select played_at from turns where turns.session_id = sessions.id order by turn desc limit 1
  )`;

  const { numDeletedRows: classes } = await sql
    .deleteFrom("classes")
    .where("changed_at", "<", cutoff)
    .where(({ not, exists, selectFrom }) => {
      const own = selectFrom("sessions").select("id").whereRef("class_code", "=", "classes.code");
      return not(exists(own.where(lastPlayed, ">=", cutoff)));
    })
    .executeTakeFirstOrThrow();

  const idle = sql
    .selectFrom("sessions")
    .select("id")
    .where("class_code", "is", null)
    .where(lastPlayed, "<", cutoff)
    .limit(SESSIONS_AT_ONCE);

  let sessions = 0;
  for (;;) {
    const { numDeletedRows } = await sql
      .deleteFrom("sessions")
      .where("id", "in", idle)
      .executeTakeFirstOrThrow();
    sessions += Number(numDeletedRows);
    if (numDeletedRows < SESSIONS_AT_ONCE) return { sessions, classes: Number(classes) };
    await nextTick();
  }
}
