// Only one process at a time may write to a SQLite file: before 3.51.3, two can lose each other's commits.
import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { openFile, resultCode } from "./file.ts";

const SQLITE_BUSY = 5;
/** Long enough for a command that holds the lock for one write. */
const WAIT_MS = 1_000;

/** The path of a file that goes with a database, whichever link the database is reached by. */
export function besideDatabase(path: string, suffix: string): string {
  return `${existsSync(path) ? realpathSync(path) : path}-${suffix}`;
}

/**
 * Takes the right to write to a database, and returns the function that gives it up. Undefined means that another
 * process has it. The lock is a transaction on an empty file, which the system ends if this process dies.
 */
export function lockDatabase(path: string): (() => void) | undefined {
  const lockPath = besideDatabase(path, "lock");
  mkdirSync(dirname(lockPath), { recursive: true, mode: 0o700 });
  closeSync(openSync(lockPath, "a", 0o600));

  const file = openFile(lockPath);
  try {
    file.exec(`pragma busy_timeout = ${WAIT_MS}; pragma journal_mode = memory; begin immediate`);
  } catch (error) {
    if (resultCode(error) === SQLITE_BUSY) return undefined;
    throw error;
  }
  return () => file.exec("rollback");
}
