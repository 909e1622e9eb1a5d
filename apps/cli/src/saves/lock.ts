import { readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { CommandError, errorCode } from "../failure.ts";

/**
 * Locks a save until this process exits. The lock file holds the owner's pid, so a stale lock is taken over at
 * once. The lock libraries would wait for it to time out.
 */
export function lock(path: string): void {
  const lockPath = `${realpathSync(path)}.lock`;
  if (claim(lockPath)) return;

  const owner = Number(readFileSync(lockPath, "utf8"));
  if (!isRunning(owner)) {
    rmSync(lockPath, { force: true });
    if (claim(lockPath)) return;
  }
  throw new CommandError(
    `${path} is being played in another terminal (process ${owner}). Leave that game first, or delete ${lockPath} if there is none.`,
  );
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

function release(lockPath: string): void {
  try {
    rmSync(lockPath);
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
