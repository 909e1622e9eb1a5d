import { createRequire } from "node:module";

export interface Statement {
  all(...parameters: unknown[]): unknown[];
  run(...parameters: unknown[]): { changes: number };
}

/** What `node:sqlite` and libsql have in common. */
export interface SqliteFile {
  exec(queries: string): void;
  prepare(query: string): Statement;
}

type Driver = new (path: string) => SqliteFile;

/** Opens a file with Node's own SQLite, or with libsql on a Node that has none. */
export function openFile(path: string): SqliteFile {
  // Some versions of Node warn that their SQLite is experimental, which would corrupt the JSON log.
  process.removeAllListeners("warning");
  const builtIn = process.getBuiltinModule("node:sqlite") as { DatabaseSync: Driver } | undefined;
  return new (builtIn?.DatabaseSync ?? libsql())(path);
}

/** SQLite's extended result code, which each driver keeps under its own name. */
export function resultCode(error: unknown): number {
  const { errcode, rawCode } = error as { errcode?: number; rawCode?: number };
  return errcode ?? rawCode ?? 0;
}

function libsql(): Driver {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const [reason] = (error as Error).message.split("\n");
    throw new Error(
      `this Node has no SQLite, and the optional libsql package did not load (${reason}). Use Node 22.13 or later`,
    );
  }
}
