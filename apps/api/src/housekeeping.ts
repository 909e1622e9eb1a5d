import type { Log } from "./log.ts";
import type { Sql } from "./store/database.ts";
import { deleteIdle } from "./store/expiry.ts";

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

/** Deletes what has been idle for `keepDays`, now and then hourly. Returns a function that stops this. */
export async function keepHouse(sql: Sql, keepDays: number, log: Log): Promise<() => void> {
  if (keepDays === 0) return () => {};

  async function sweep(): Promise<void> {
    try {
      const deleted = await deleteIdle(sql, Date.now() - keepDays * DAY_MS);
      if (deleted.sessions + deleted.classes > 0) log.info(deleted, "Deleted idle sessions and classes");
    } catch (error) {
      log.warn({ error }, "Could not delete idle sessions and classes");
    }
  }

  await sweep();
  const timer = setInterval(sweep, HOUR_MS);
  return () => clearInterval(timer);
}
