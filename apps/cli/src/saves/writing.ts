// Saves and seat files hold secrets, so only their owner may read them.
import { closeSync, existsSync, openSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { CommandError, explain, fileError } from "../failure.ts";
import { note } from "../terminal.ts";
import { lock } from "./lock.ts";

/** Creates a file that must not exist yet, and locks it. */
export function createPrivately(path: string, text: string): void {
  refuseExisting(path);
  try {
    writeNewFile(path, text);
  } catch (error) {
    throw fileError("write", path, error);
  }
  lock(path);
}

/** Replaces a file whole, so that a crash leaves either the old one or the new. */
export function replaceFile(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.new`;
  writeNewFile(draft, text);
  try {
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A write that fails, as on a full disk, leaves no file behind to block another try. */
function writeNewFile(path: string, text: string): void {
  closeSync(openSync(path, "wx", 0o600));
  try {
    writeFileSync(path, text, { flush: true });
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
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
    note(`This game is not being saved: ${explain(error)}`);
    return undefined;
  }
}
