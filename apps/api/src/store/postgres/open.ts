import { Kysely, PostgresDialect, type PostgresPoolClient, sql as raw } from "kysely";
import pg from "pg";
import {
  type Database,
  DatabaseUnavailable,
  type OpenMode,
  ParentDeleted,
  type Sql,
  type Tables,
} from "../database.ts";
import { migrate, requireKnownSchema } from "../migrations.ts";
import { isDirect, postgresNotifier } from "./notifier.ts";

const CONNECT_MS = 5_000;
const QUERY_MS = 15_000;

/**
 * These timeouts release the locks of a stalled server, and cancel queries that the client has abandoned. They are
 * set by SQL because poolers refuse them as connection parameters.
 */
function setTimeouts(scope: "session" | "local"): string {
  return `set ${scope} idle_in_transaction_session_timeout = ${CONNECT_MS - 1_000}; set ${scope} lock_timeout = ${CONNECT_MS}; set ${scope} statement_timeout = ${QUERY_MS}`;
}

/** Any number would do, so long as every release uses the same. */
const MIGRATION_LOCK = 0x7061726c;

/** A socket's folder, or a loopback address. */
const LOCAL_HOST = /^(\/.*|localhost|127(\.\d+){3}|\[?::1\]?)$/i;
const TLS_ADVICE =
  "A database on another machine needs verified TLS. Add sslrootcert=FILE to the URL for a private authority, or sslmode=disable to do without";

const FOREIGN_KEY_VIOLATION = "23503";
/** A lost connection, a deadlock, no room, a shutdown, a timeout, a failing disk, or a standby that cannot write. */
const UNAVAILABLE_CODES = /^(08|40|53|55P03|57|58|25006|25P03)/;

/** Opens a PostgreSQL database, which any number of servers may share. */
export async function openPostgres(url: string, mode: OpenMode): Promise<Database> {
  const { host, ssl } = new pg.Client(url);
  const isTlsImplied =
    !ssl && !LOCAL_HOST.test(host) && !/[?&]ssl(mode)?=/.test(url) && !process.env.PGSSLMODE;
  const config: pg.ClientConfig = {
    // Naming the host makes the certificate be checked against it, even if it is an IP address.
    ...(isTlsImplied && { ssl: { host } }),
    connectionString: url,
    fallback_application_name: "parlor-server",
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: QUERY_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: QUERY_MS,
  };

  async function onConnect(client: pg.ClientBase): Promise<void> {
    if (await isDirect(client)) await client.query(setTimeouts("session"));
  }

  // A broken connection fails its query. Without these handlers, it would also end the process.
  const pool = new pg.Pool({ ...config, onConnect })
    .on("error", () => {})
    .on("connect", (client) => client.on("error", () => {}));
  const dialect = new PostgresDialect({ pool: { connect: () => acquire(pool), end: () => pool.end() } });
  const sql = new Kysely<Tables>({ dialect });

  try {
    await requireUnicode(sql);
    await (mode === "create" ? sql.transaction().execute(migrateAlone) : requireKnownSchema(sql));
  } catch (error) {
    await sql.destroy();
    // The database's own refusals, and those of the network, have nothing to do with TLS.
    const { cause, message } = error as Error & { cause?: Error };
    const mayBeTls = cause && !(cause instanceof pg.DatabaseError) && !("syscall" in cause);
    throw isTlsImplied && mayBeTls ? new Error(`${message}. ${TLS_ADVICE}`) : error;
  }

  const { notifier, stop } = postgresNotifier(sql, config);
  // PostgreSQL reuses a deleted row's space after its own vacuum.
  return { sql, notifier, scrub: async () => {}, close: () => stop().then(() => sql.destroy()) };
}

async function migrateAlone(transaction: Sql): Promise<void> {
  // Another server's migration may take longer than a request may wait.
  await raw`set local lock_timeout = 0`.execute(transaction);
  await raw`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
  await migrate(transaction);
}

async function requireUnicode(sql: Sql): Promise<void> {
  const { encoding, isInUse } = await sql
    .selectNoFrom([
      raw<string>`current_setting('server_encoding')`.as("encoding"),
      raw<boolean>`to_regclass('parlor_schema') is not null`.as("isInUse"),
    ])
    .executeTakeFirstOrThrow();
  // SQL_ASCII stores bytes unchanged, so a database that an earlier release filled holds valid UTF-8.
  if (encoding === "UTF8" || (encoding === "SQL_ASCII" && isInUse)) return;

  throw new Error(
    `its encoding is ${encoding}, and names need UTF8. Make one with: createdb --encoding UTF8 --locale C --template template0 NAME`,
  );
}

/**
 * Takes a connection from the pool, and classifies its errors. One that finds the database unavailable is
 * discarded.
 */
async function acquire(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((error: Error) => {
    throw new DatabaseUnavailable(error);
  });
  let unavailable: DatabaseUnavailable | undefined;

  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (unavailable) throw unavailable;
    try {
      return await client.query(text === "begin" ? `begin; ${setTimeouts("local")}` : text, parameters);
    } catch (error) {
      const code = error instanceof pg.DatabaseError ? error.code : undefined;
      if (code === FOREIGN_KEY_VIOLATION) throw new ParentDeleted();
      if (code !== undefined && !UNAVAILABLE_CODES.test(code)) throw error;

      unavailable = new DatabaseUnavailable(error as Error);
      throw unavailable;
    }
  }

  // Kysely's type also has a form for cursors, which this store never uses.
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release: () => client.release(unavailable),
  };
}
