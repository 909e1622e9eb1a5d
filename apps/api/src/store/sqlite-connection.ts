import type { SqliteDatabase, SqliteStatement } from "kysely";
import type Libsql from "libsql";
import { LRUCache } from "lru-cache";
import { DatabaseAway, ParentDeleted } from "./database.ts";

const KEPT_STATEMENTS = 400;
const AWAY_CODES = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|NOMEM)/;

/** Every transaction here writes. Locking at once makes it wait for another writer, and not fail later. */
const BEGIN = "begin immediate";

/**
 * Fits libsql to Kysely.
 *
 * libsql leaves a prepared write open if it finds the file locked, and SQLite then reports later writes as
 * done without committing them. So only `exec`, which cleans up after itself, ever asks for the lock.
 */
export function forKysely(file: Libsql.Database): SqliteDatabase {
  // Kysely prepares each query anew, which costs more than running it.
  const statements = new LRUCache<string, SqliteStatement>({ max: KEPT_STATEMENTS, memoMethod: prepare });

  function prepare(query: string): SqliteStatement {
    const statement = translating(() => file.prepare(query));
    const guarded = query.startsWith("select") ? translating : writing;

    function run(parameters: readonly unknown[]): Libsql.RunResult {
      if (!/^(begin|commit|rollback)$/.test(query)) return guarded(() => statement.run(parameters));

      if (query === "rollback") rollBack();
      else translating(() => file.exec(query === "begin" ? BEGIN : query));
      return { changes: 0, lastInsertRowid: 0 };
    }

    const all = (parameters: readonly unknown[]): unknown[] => guarded(() => statement.all(parameters));
    return { reader: statement.reader, run, all, iterate: (parameters) => all(parameters).values() };
  }

  /** Runs a write in the open transaction, or else in one of its own. */
  function writing<Value>(write: () => Value): Value {
    if (file.inTransaction) return translating(write);

    return translating(() => {
      file.exec(BEGIN);
      try {
        const value = write();
        file.exec("commit");
        return value;
      } finally {
        rollBack();
      }
    });
  }

  /** Some failures, such as a full disk, have rolled back already. */
  function rollBack(): void {
    if (file.inTransaction) file.exec("rollback");
  }

  return { prepare: (query) => statements.memo(query), close: () => file.close() };
}

function translating<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (thrown) {
    const error = thrown as Error & { code?: string };
    if (error.code === "SQLITE_CONSTRAINT_FOREIGNKEY") throw new ParentDeleted();
    throw AWAY_CODES.test(error.code ?? "") ? new DatabaseAway(error) : error;
  }
}
