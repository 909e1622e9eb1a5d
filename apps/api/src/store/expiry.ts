import { type Expression, type RawBuilder, sql as raw, type SqlBool } from "kysely";
import type { Log } from "../log.ts";
import { deleteClass } from "./class-store.ts";
import type { Database, Sql } from "./database.ts";
import { purge } from "./deletion.ts";
import { LAST_PLAYED } from "./session-store.ts";

const SESSIONS_AT_ONCE = 200;

/** An earlier time can only come from a clock that was reset, so such rows never expire. */
const EARLIEST = Date.UTC(2025, 0);

/** The time of the latest stored activity before `time`, if there is any. */
async function lastUseBefore(sql: Sql, time: number): Promise<number | undefined> {
  const changed = await sql
    .selectFrom("classes")
    .select(({ fn }) => fn.max("changed_at").as("latest"))
    .where("changed_at", "<", time)
    .executeTakeFirstOrThrow();

  let latest = Number(changed.latest);
  for await (const ids of allSessions(sql)) {
    const played = await sql
      .selectFrom("sessions")
      .select(({ fn }) => fn.max(LAST_PLAYED).as("latest"))
      .where("id", "in", ids)
      .where(LAST_PLAYED, "<", time)
      .executeTakeFirstOrThrow();
    latest = Math.max(latest, Number(played.latest));
  }
  return latest || undefined;
}

/** Deletes the classes in which nothing is as new as `cutoff`, with their students. Returns how many. */
async function deleteIdleClasses(database: Database, cutoff: number): Promise<number> {
  const isIdle = raw<SqlBool>`${isBefore(raw`changed_at`, cutoff)} and not exists (
    select 1 from sessions where class_code = classes.code and not ${isBefore(LAST_PLAYED, cutoff)}
  )`;
  const unchanged = database.sql.selectFrom("classes").select("code").where("changed_at", "<", cutoff);

  let deleted = 0;
  for (const { code } of await unchanged.execute()) {
    if (await deleteClass(database, code, isIdle)) deleted++;
  }
  return deleted;
}

/**
 * Deletes the sessions outside classes whose latest turn is older than `cutoff`, and any whose deletion was
 * cut short. Returns how many.
 */
async function deleteIdleSessions({ sql, scrub }: Database, cutoff: number): Promise<number> {
  let deleted = 0;
  for await (const ids of allSessions(sql)) {
    const some = sql.selectFrom("sessions").select("id").where("id", "in", ids);
    const idle = some.where("class_code", "is", null).where(isBefore(LAST_PLAYED, cutoff));
    await sql.deleteFrom("seats").where("session_id", "in", idle).execute();

    const seatless = await some
      .where(raw<SqlBool>`not exists (select 1 from seats where session_id = sessions.id)`)
      .execute();
    await purge(
      sql,
      seatless.map((row) => row.id),
    );
    deleted += seatless.length;
  }
  if (deleted > 0) await scrub();
  return deleted;
}

function isBefore(time: Expression<number>, cutoff: number): RawBuilder<SqlBool> {
  return raw`(${time} between ${EARLIEST} and ${cutoff})`;
}

/** Every session's id, in slices. */
async function* allSessions(sql: Sql): AsyncGenerator<string[]> {
  const slice = sql.selectFrom("sessions").select("id").orderBy("id").limit(SESSIONS_AT_ONCE);
  for (let after: string | undefined = ""; after !== undefined; ) {
    const ids: string[] = (await slice.where("id", ">", after).execute()).map((row) => row.id);
    if (ids.length > 0) yield ids;
    after = ids.at(-1);
  }
}

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

/** The last day, in UTC, on which something that is not used again is sure to be kept. Null if nothing is deleted. */
export function keptUntil(lastUsed: number, keepDays: number): string | null {
  return keepDays === 0 ? null : new Date(lastUsed + (keepDays - 1) * DAY_MS).toISOString().slice(0, 10);
}

/**
 * Deletes sessions and classes that have been idle for `keepDays`, now and hourly. Returns a function that stops
 * it.
 */
export function startExpiry(database: Database, keepDays: number, log: Log): () => void {
  const startedAt = Date.now();
  let lastUse: number | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  /**
   * A clock that is years ahead would make everything look idle. So the time is taken to be no later than the
   * database's last use before this start, plus the time that this process has run.
   */
  async function trustedNow(): Promise<number> {
    lastUse ??= (await lastUseBefore(database.sql, startedAt)) ?? startedAt;
    return Math.min(Date.now(), lastUse + Math.floor(performance.now()));
  }

  async function sweep(): Promise<void> {
    try {
      // Run even if nothing expires, to finish any interrupted deletion.
      const cutoff = keepDays === 0 ? 0 : (await trustedNow()) - keepDays * DAY_MS;
      const classes = await deleteIdleClasses(database, cutoff);
      const sessions = await deleteIdleSessions(database, cutoff);
      log[sessions + classes > 0 ? "info" : "debug"](
        { sessions, classes },
        "Deleted idle sessions and classes",
      );
    } catch (error) {
      if (!isStopped) log.warn({ error }, "Could not delete idle sessions and classes");
    }
    if (!isStopped) timer = setTimeout(sweep, HOUR_MS);
  }

  void sweep();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
