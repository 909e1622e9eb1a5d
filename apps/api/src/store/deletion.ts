// Deletion has two steps. A short transaction deletes a session's seats, which makes it unreachable. Its rows are
// then purged in slices. After a crash between the two, the hourly expiry finds the sessions with no seats.
import type { Sql } from "./database.ts";
import { chunks, firstSlice } from "./slices.ts";

const SESSIONS_AT_ONCE = 25;

/** Makes a class's sessions, or one session, unreachable, within the caller's transaction. Returns their ids. */
export async function detachSessions(
  sql: Sql,
  column: "class_code" | "id",
  value: string,
): Promise<string[]> {
  const chosen = sql.selectFrom("sessions").select("id").where(column, "=", value);
  await sql.deleteFrom("seats").where("session_id", "in", chosen).execute();
  // Detach them from the class, so that deleting it does not cascade to all their turns at once.
  const rows = await sql
    .updateTable("sessions")
    .set({ class_code: null })
    .where(column, "=", value)
    .returning("id")
    .execute();
  return rows.map((row) => row.id);
}

/** Deletes sessions that have no seats. */
export async function purge(sql: Sql, sessionIds: string[]): Promise<void> {
  for (const ids of chunks(sessionIds, SESSIONS_AT_ONCE)) {
    const turns = sql.deleteFrom("turns").where((row) => firstSlice("turns", row("session_id", "in", ids)));
    const sessions = sql.deleteFrom("sessions").where((row) => firstSlice("sessions", row("id", "in", ids)));
    for (const slice of [turns, sessions]) {
      while ((await slice.executeTakeFirstOrThrow()).numDeletedRows > 0n);
    }
  }
}
