import { LRUCache } from "lru-cache";
import { openFile, type SqliteFile, type Statement } from "./file.ts";

export interface SqliteResult {
  rows: unknown[];
  changes?: number;
}

/** How long a query waits for a file that another program has locked. */
export const BUSY_MS = 5_000;
const MAX_CACHED_STATEMENTS = 400;

/**
 * Runs queries on a SQLite file synchronously. It never waits for another writer, so that reads can continue: it
 * throws SQLITE_BUSY, and the caller retries.
 *
 * libsql leaves a prepared write open if it finds the file locked, and SQLite then reports later writes as done
 * without committing them. So the lock is only ever requested through `exec`, which cleans up.
 */
export class SqliteConnection {
  readonly #file: SqliteFile;
  readonly #statements = new LRUCache<string, Statement>({
    max: MAX_CACHED_STATEMENTS,
    memoMethod: (query) => this.#file.prepare(query),
  });
  #isInTransaction = false;

  constructor(path: string) {
    this.#file = openFile(path);
    // Without fullfsync, macOS reports a sync as done while the data is still in the drive's cache.
    this.#file.exec(`
      pragma busy_timeout = ${BUSY_MS};
      pragma synchronous = full;
      pragma fullfsync = on;
      pragma foreign_keys = on;
      pragma secure_delete = on;
    `);
  }

  run(query: string, parameters: unknown[] = []): SqliteResult {
    if (query === "begin") this.#begin();
    else if (query === "commit") this.#commit();
    else if (query === "rollback") this.#rollBack();
    else if (query.startsWith("pragma journal_mode")) this.#file.exec(query);
    else if (query.startsWith("pragma")) return this.#withoutWaiting(() => this.#execute(query, parameters));
    else if (this.#isInTransaction || /^(select|with|vacuum)/.test(query))
      return this.#execute(query, parameters);
    else return this.#writeAlone(query, parameters);
    return { rows: [] };
  }

  #execute(query: string, parameters: unknown[]): SqliteResult {
    const statement = this.#statements.memo(query);
    if (/^(select|with|pragma)| returning /.test(query)) return { rows: statement.all(...parameters) };
    return { rows: [], changes: statement.run(...parameters).changes };
  }

  #writeAlone(query: string, parameters: unknown[]): SqliteResult {
    this.#begin();
    try {
      const result = this.#execute(query, parameters);
      this.#commit();
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  /** Every transaction here writes. Taking the lock at once means that nothing later in it finds the file busy. */
  #begin(): void {
    this.#withoutWaiting(() => this.#file.exec("begin immediate"));
    this.#isInTransaction = true;
  }

  #commit(): void {
    this.#file.exec("commit");
    this.#isInTransaction = false;
  }

  #rollBack(): void {
    this.#isInTransaction = false;
    try {
      this.#file.exec("rollback");
    } catch (error) {
      // Some failures, such as a full disk, have rolled back already.
      if (!(error as Error).message.includes("no transaction is active")) throw error;
    }
  }

  #withoutWaiting<Value>(work: () => Value): Value {
    this.#file.exec("pragma busy_timeout = 0");
    try {
      return work();
    } finally {
      this.#file.exec(`pragma busy_timeout = ${BUSY_MS}`);
    }
  }
}
