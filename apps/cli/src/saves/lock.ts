import { readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { CommandError, errorCode } from "../failure.ts";

const WRITING_MS = 2_000;

/**
 * Locks a save until this process exits. The lock file holds the owner's pid, so a stale lock is taken over at
 * once. The lock libraries would wait for it to time out.
 */
export function lock(path: string): void {
  const lockPath = `${realpathSync(path)}.lock`;
  if (claim(lockPath)) return;

  // Only the holder of a second lock may replace a stale one, or two processes could each remove the other's.
  const takeover = `${lockPath}.takeover`;
  release(takeover);
  if (isStale(lockPath) && claim(takeover)) {
    release(lockPath);
    const isClaimed = claim(lockPath);
    release(takeover);
    if (isClaimed) return;
  }
  throw new CommandError(
    `${path} is being played in another terminal. Leave that game first, or delete ${lockPath} if there is none.`,
  );
}

/** A lock is empty for a moment after it is made, so only an old one that is empty is stale. */
function isStale(lockPath: string): boolean {
  try {
    const owner = readFileSync(lockPath, "utf8");
    return owner === "" ? Date.now() - statSync(lockPath).mtimeMs > WRITING_MS : !isRunning(Number(owner));
  } catch (error) {
    return errorCode(error) === "ENOENT";
  }
}

function claim(lockPath: string): boolean {
  try {
    writeFileSync(lockPath, String(process.pid), { flag: "wx" });
    process.once("exit", () => release(lockPath));
    return true;
  } catch (error) {
    // If no lock can be made, play continues: each write also checks that the file has not changed.
    return errorCode(error) !== "EEXIST";
  }
}

/** Removes a lock, unless another running process holds it. */
function release(lockPath: string): void {
  try {
    if (isStale(lockPath)) rmSync(lockPath);
  } catch {
    // The next process will find that its owner is gone.
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
