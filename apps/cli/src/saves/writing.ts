import { closeSync, existsSync, openSync, rmSync } from "node:fs";
import { CommandError, errorMessage, fileError } from "../failure.ts";
import { AtomicFile } from "../files/atomic-file.ts";
import { note } from "../terminal.ts";
import { lock } from "./lock.ts";

/** Saves and seat files hold secrets. */
const OWNER_ONLY = 0o600;

/** Creates a file that must not exist yet, and locks it. */
export function createPrivately(path: string, text: string): void {
  refuseExisting(path);
  try {
    closeSync(openSync(path, "wx", OWNER_ONLY));
  } catch (error) {
    throw fileError("write", path, error);
  }
  try {
    replaceFile(path, text);
  } catch (error) {
    // A write that fails, as on a full disk, leaves no file behind to block another try.
    rmSync(path, { force: true });
    throw fileError("write", path, error);
  }
  lock(path);
}

export function replaceFile(path: string, text: string): void {
  const file = new AtomicFile(path, OWNER_ONLY);
  try {
    file.write(text);
    file.flush();
    file.commit();
  } finally {
    file.discard();
  }
}

export function refuseExisting(path: string | undefined): void {
  if (path === undefined || !existsSync(path)) return;
  throw new CommandError(`${path} already exists. Choose another name, or continue it with parlor resume.`);
}

/** Runs an automatic save. A failure prints a note, and does not stop the game. */
export function tryAutosave<Saved>(attempt: () => Saved): Saved | undefined {
  try {
    return attempt();
  } catch (error) {
    note(`This game is not being saved: ${errorMessage(error)}`);
    return undefined;
  }
}
