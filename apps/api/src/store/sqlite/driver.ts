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
import pLimit from "p-limit";
import workerpool from "workerpool";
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
      createDriver: () => driver(path),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (sql) => new SqliteIntrospector(sql),
    },
  });
}

/** One caller's connection to the worker thread. */
interface Connection extends DatabaseConnection {
  /** Set while this holds the thread for a transaction. */
  release?: () => void;
}

function driver(path: string): Driver {
  const pool = workerpool.pool(entryPath("store/sqlite/sqlite-worker"), {
    workerType: "thread",
    maxWorkers: 1,
    workerThreadOpts: { workerData: { path } },
  });
  // Held for one query, or for a whole transaction.
  const thread = pLimit(1);
  // Transactions queue here first, so that 300 joins at once put only one of them ahead of a turn.
  const transactions = pLimit(1);

  async function send(query: string, parameters: readonly unknown[] = []): Promise<SqliteResult> {
    return await pool.exec("run", [query, parameters]);
  }

  async function acquireConnection(): Promise<Connection> {
    const connection: Connection = {
      async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
        const run = (): Promise<SqliteResult> => send(sql, parameters);
        const { rows, changes } = await retryWhileBusy(connection.release ? run : () => thread(run));
        return { rows: rows as Row[], numAffectedRows: BigInt(changes ?? rows.length) };
      },
      streamQuery(): never {
        throw new Error("This store never streams a query.");
      },
    };
    return connection;
  }

  function begin(connection: Connection): Promise<void> {
    return new Promise((begun, failed) => {
      const hold = async (): Promise<void> => {
        await send("begin");
        await new Promise<void>((release) => {
          connection.release = release;
          begun();
        });
      };
      transactions(() => thread(hold)).catch(failed);
    });
  }

  return {
    init: async () => {},
    acquireConnection,
    beginTransaction: (connection) => retryWhileBusy(() => begin(connection)),
    commitTransaction: async () => void (await retryWhileBusy(() => send("commit"))),
    rollbackTransaction: async () => void (await retryWhileBusy(() => send("rollback"))),
    releaseConnection: async (connection: Connection) => connection.release?.(),
    destroy: async () => void (await thread(() => pool.terminate())),
  };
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
