import type { Database, OpenMode } from "./database.ts";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/**
 * Opens a SQLite file or a PostgreSQL database. Only that one's driver is loaded. A failure is thrown as one
 * line for whoever ran the command.
 */
export async function openDatabase(location: string, mode: OpenMode): Promise<Database> {
  try {
    if (isPostgresUrl(location))
      return await (await import("./postgres/open.ts")).openPostgres(location, mode);
    return await (await import("./sqlite/open.ts")).openSqlite(location, mode);
  } catch (error) {
    throw new Error(`Cannot open the database ${describeDatabase(location)}: ${(error as Error).message}.`);
  }
}

/** Does some work on a database that exists already, beside any server that is using it. */
export async function withDatabase<Value>(
  location: string,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  const database = await openDatabase(location, "existing");
  return work(database).finally(database.close);
}

/** A database's location, fit to show: a URL loses its user, password and query. */
export function describeDatabase(location: string): string {
  if (!isPostgresUrl(location)) return location;
  // Such an @ could end a password or lie within one, so no part is known to be safe.
  if (/\?.*@/s.test(location)) return "postgres://…";
  return location.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
}
