import { statfsSync } from "node:fs";
import { dirname } from "node:path";
import { MIB } from "@parlor/core/engine";
import type { Database, OpenMode } from "./database.ts";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Opens a SQLite file or a PostgreSQL database, loading only the driver needed. */
export function openDatabase(location: string, mode: OpenMode): Promise<Database> {
  return explainingFailure(location, async () =>
    isPostgresUrl(location)
      ? (await import("./postgres/open.ts")).openPostgres(location, mode)
      : (await import("./sqlite/open.ts")).openSqlite(location, mode),
  );
}

/** Gives any failure to open a database a one-line message that names it. */
export async function explainingFailure<Value>(location: string, open: () => Promise<Value>): Promise<Value> {
  try {
    return await open();
  } catch (error) {
    throw new Error(
      `Cannot open the database ${describeDatabase(location)}: ${reasonFor(error as Error, location)}.`,
    );
  }
}

/** Why a file could not be written. SQLite reports some writes to a full disk only as an I/O error. */
export function reasonFor({ message }: Error, path: string): string {
  const space = /I\/O error/.test(message) && statfsSync(dirname(path));
  const isFull = space ? space.bavail * space.bsize < MIB : /ENOSPC|disk is full/.test(message);
  return isFull ? "the disk is full" : message;
}

/** Opens an existing database for the duration of `work`. A server may be using it too. */
export async function withDatabase<Value>(
  location: string,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  const database = await openDatabase(location, "existing");
  return work(database).finally(database.close);
}

/** A database's location for messages. A URL loses its user, password and query. */
export function describeDatabase(location: string): string {
  if (!isPostgresUrl(location)) return location;
  // An @ after the ? may be inside the password or end it, so no part of the URL is safe to show.
  if (/\?.*@/s.test(location)) return "postgres://…";
  return location.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
}
