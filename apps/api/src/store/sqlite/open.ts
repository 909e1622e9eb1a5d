import { closeSync, openSync, statSync } from "node:fs";
import { sql as raw } from "kysely";
import type { Database, OpenMode } from "../database.ts";
import { migrate, requireKnownSchema } from "../migrations.ts";
import { ChangeNotifier } from "../notifier.ts";
import { connectSqlite } from "./driver.ts";

const SCRUB_RETRY_MS = 1_000;

export async function openSqlite(path: string, mode: OpenMode): Promise<Database> {
  if (mode === "create") {
    // Create the file here, so that only its owner can read it, and a bad path gets the system's error message.
    closeSync(openSync(path, "a", 0o600));
  } else if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new Error("there is no such file. Name the server's own with --database");
  }

  const sql = connectSqlite(path);
  let retry: NodeJS.Timeout | undefined;

  /** Truncates the write-ahead log, which keeps deleted pages. It retries while another program is reading. */
  async function scrub(): Promise<void> {
    const checkpoint = raw<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(sql);
    const isDone = await checkpoint.then(
      ({ rows }) => rows[0]?.busy === 0,
      () => false,
    );
    clearTimeout(retry);
    if (!isDone) retry = setTimeout(scrub, SCRUB_RETRY_MS).unref();
  }

  async function close(): Promise<void> {
    if (mode === "create") await scrub();
    clearTimeout(retry);
    await sql.destroy();
  }

  try {
    if (mode === "create") {
      // Migrate before switching to WAL, so that a refused file is left unchanged.
      await sql.transaction().execute(migrate);
      await raw`pragma journal_mode = wal`.execute(sql);
      // The last server may have stopped before it could scrub.
      await scrub();
    } else {
      await requireKnownSchema(sql);
    }
  } catch (error) {
    await sql.destroy();
    throw error;
  }
  return { sql, notifier: new ChangeNotifier(), scrub, close };
}
