import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Kysely, SqliteDialect } from "kysely";
import Libsql from "libsql";
import type { Database, Tables } from "./database.ts";
import { migrate } from "./migrations.ts";
import { Notices } from "./notices.ts";
import { forKysely } from "./sqlite-connection.ts";

const BUSY_MS = 5_000;
const WAL_TRIES = 50;
const WAL_RETRY_MS = 100;

/** Opens a SQLite file, which is made if need be. */
export async function openSqlite(path: string): Promise<Database> {
  // Made here, so that only its owner can read it, and a bad path gets the system's own explanation.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, "a", 0o600));

  const file = new Libsql(path);
  const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(file) }) });
  try {
    file.exec(`
      pragma busy_timeout = ${BUSY_MS};
      pragma synchronous = full;
      pragma foreign_keys = on;
      pragma secure_delete = on;
    `);
    // In this order, so that a file that is refused is left as it was.
    await sql.transaction().execute(migrate);
    await useWriteAheadLog(file);
  } catch (error) {
    file.close();
    throw error;
  }

  /** Empties the log, which keeps old pages. Taking the connection waits out any transaction of our own. */
  function scrub(): Promise<void> {
    return sql.connection().execute(async () => void file.exec("pragma wal_checkpoint(truncate)"));
  }

  async function close(): Promise<void> {
    // libsql closes a file only once its statements are collected, which is too late to fold in the log.
    await scrub();
    await sql.destroy();
  }
  return { sql, notices: new Notices(), scrub, close };
}

/** This change ignores the busy timeout, and another server may be starting on the same file. */
async function useWriteAheadLog(file: Libsql.Database): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      return void file.exec("pragma journal_mode = wal");
    } catch (error) {
      if (tries === WAL_TRIES) throw error;
      await sleep(WAL_RETRY_MS);
    }
  }
}
