// Deleting has two steps. One short transaction takes away a session's seats, after which nobody can reach it.
// Its rows are then purged in slices. If a crash comes between, housekeeping finds the session by its lack of seats.
import type { Sql } from "./database.ts";
import { chunks, firstSlice } from "./slices.ts";

const SESSIONS_AT_ONCE = 25;

/** Puts a class's sessions, or one of them, out of reach, within the caller's transaction. Returns their ids. */
export async function detachSessions(
  sql: Sql,
  column: "class_code" | "id",
  value: string,
): Promise<string[]> {
  const chosen = sql.selectFrom("sessions").select("id").where(column, "=", value);
  await sql.deleteFrom("seats").where("session_id", "in", chosen).execute();
  // Apart from their class, so that deleting it does not take all their turns at once.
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
