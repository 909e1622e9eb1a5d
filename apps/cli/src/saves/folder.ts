import { mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";

export const SAVE_SUFFIX = ".jsonl";
export const SEAT_SUFFIX = ".seat.json";

/** Where games save themselves. */
export function savesFolder(): string {
  return resolve(process.env.PARLOR_HOME || envPaths("parlor", { suffix: "" }).data, "saves");
}

/** A path in the saves folder, which is made if need be. */
export function pathInSavesFolder(name: string): string {
  mkdirSync(savesFolder(), { recursive: true, mode: 0o700 });
  return join(savesFolder(), name);
}

/** A name that sorts by time, and that no other running game can have. */
export function freshName(program: string): string {
  const time = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return `${program}-${time}-${process.pid}`;
}

export function resumeHint(path: string): string {
  if (dirname(resolve(path)) === savesFolder()) return "Your game is saved. To continue, run: parlor resume";

  const quoted = /^[\w./\\:-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  return `Your game is saved. To continue, run: parlor resume ${quoted}`;
}
