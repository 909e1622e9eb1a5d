import type { Log } from "./log.ts";
import type { Database } from "./store/database.ts";
import { deleteIdleClasses, deleteIdleSessions, lastUseBefore } from "./store/expiry.ts";

const HOUR_MS = 60 * 60 * 1000;
const DAY_MS = 24 * HOUR_MS;

/** Deletes what has been idle for `keepDays`, now and then hourly. Returns a function that stops this. */
export function keepHouse(database: Database, keepDays: number, log: Log): () => void {
  const startedAt = Date.now();
  let lastUse: number | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  /**
   * A clock that is years ahead would make everything look idle. So the time is taken to be no later than the
   * database's last use before this start, plus the time that this process has run.
   */
  async function provenTime(): Promise<number> {
    lastUse ??= (await lastUseBefore(database.sql, startedAt)) ?? startedAt;
    return Math.min(Date.now(), lastUse + Math.floor(performance.now()));
  }

  async function sweep(): Promise<void> {
    try {
      // Even when all is kept, a deletion that was cut short must be finished.
      const cutoff = keepDays === 0 ? 0 : (await provenTime()) - keepDays * DAY_MS;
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
