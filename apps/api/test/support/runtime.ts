import { inject } from "vitest";

/** What the server runs on. A test file that repeats others changes this before it imports them. */
export const runtime = {
  node: process.execPath,
  databases: inject("isQuick") ? ["SQLite"] : ["SQLite", "PostgreSQL"],
};
