import { setTimeout as sleep } from "node:timers/promises";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import pLimit, { type LimitFunction } from "p-limit";
import workerpool, { type Pool } from "workerpool";
import { entryPath } from "../../entries.ts";
import { DatabaseUnavailable, ParentDeleted, type Sql } from "../database.ts";
import { BUSY_MS, type SqliteResult } from "./connection.ts";
import { resultCode } from "./file.ts";

const RETRY_MS = 10;

const CODES = { BUSY: 5, LOCKED: 6, NOMEM: 7, READONLY: 8, IOERR: 10, FULL: 13, CANTOPEN: 14 };
const FOREIGN_KEY_VIOLATION = 787;

/** Connects Kysely to a SQLite file on a worker thread. */
export function connectSqlite(path: string): Sql {
  return new Kysely({
    dialect: {
      createDriver: () =>
        driver(
          workerpool.pool(entryPath("store/sqlite/sqlite-worker"), {
            workerType: "thread",
            maxWorkers: 1,
            workerThreadOpts: { workerData: { path } },
          }),
        ),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
    },
  });
}

interface Queues {
  /** Held for one query, or for a whole transaction. */
  thread: LimitFunction;
  /** Transactions queue here first, so that 300 joins at once put only one of them ahead of a turn. */
  transactions: LimitFunction;
}

function driver(pool: Pool): Driver {
  const queues = { thread: pLimit(1), transactions: pLimit(1) };
  return {
    init: async () => {},
    acquireConnection: async () => new Connection(pool, queues),
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: (connection: Connection) => connection.end("commit"),
    rollbackTransaction: (connection: Connection) => connection.end("rollback"),
    releaseConnection: async (connection: Connection) => connection.release?.(),
    destroy: async () => void (await queues.thread(() => pool.terminate())),
  };
}

/** One caller's connection to the worker thread. */
class Connection implements DatabaseConnection {
  readonly #pool: Pool;
  readonly #queues: Queues;
  /** Set while this holds the thread for a transaction. */
  release: (() => void) | undefined;

  constructor(pool: Pool, queues: Queues) {
    this.#pool = pool;
    this.#queues = queues;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const send = (): Promise<SqliteResult> => this.#send(sql, parameters);
    const { rows, changes } = await retryWhileBusy(this.release ? send : () => this.#queues.thread(send));
    return { rows: rows as Row[], numAffectedRows: BigInt(changes ?? rows.length) };
  }

  streamQuery(): never {
    throw new Error("This store never streams a query.");
  }

  begin(): Promise<void> {
    const { thread, transactions } = this.#queues;
    return retryWhileBusy(
      () =>
        new Promise((begun, failed) => {
          const hold = async (): Promise<void> => {
            await this.#send("begin");
            await new Promise<void>((release) => {
              this.release = release;
              begun();
            });
          };
          transactions(() => thread(hold)).catch(failed);
        }),
    );
  }

  async end(query: "commit" | "rollback"): Promise<void> {
    await retryWhileBusy(() => this.#send(query));
  }

  async #send(query: string, parameters: readonly unknown[] = []): Promise<SqliteResult> {
    return await this.#pool.exec("run", [query, parameters]);
  }
}

/** Retries while another program has the file locked, up to a time limit, and classifies any error. */
async function retryWhileBusy<Value>(attempt: () => Promise<Value>): Promise<Value> {
  const deadline = performance.now() + BUSY_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (primaryCode(error) !== CODES.BUSY || performance.now() > deadline) throw classify(error as Error);
      await sleep(RETRY_MS);
    }
  }
}

function classify(error: Error): Error {
  if (resultCode(error) === FOREIGN_KEY_VIOLATION) return new ParentDeleted();
  const isUnavailable =
    error instanceof workerpool.TerminateError || Object.values(CODES).includes(primaryCode(error));
  return isUnavailable ? new DatabaseUnavailable(error) : error;
}

function primaryCode(error: unknown): number {
  return resultCode(error) & 0xff;
}
