import type { Database } from "./database.ts";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Opens and migrates a SQLite file or a PostgreSQL database. Only that one's driver is loaded. */
export async function openDatabase(location: string): Promise<Database> {
  if (isPostgresUrl(location)) return (await import("./postgres.ts")).openPostgres(location);
  return (await import("./sqlite.ts")).openSqlite(location);
}

/** A database's location, fit to show: a URL loses its user, password and query. */
export function describeDatabase(location: string): string {
  if (!isPostgresUrl(location)) return location;
  // Such an @ could end a password or lie within one, so no part is known to be safe.
  if (/\?.*@/s.test(location)) return "postgres://…";
  return location.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
}
