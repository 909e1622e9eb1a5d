import { constants } from "node:buffer";
import { mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { commandLine } from "../command-line.ts";

export const SAVE_SUFFIX = ".jsonl";
export const SEAT_SUFFIX = ".seat.json";

/** A save is read as one string, and Node can make none longer. */
export const MAX_SAVE_BYTES: number = constants.MAX_STRING_LENGTH;
export const TOO_LARGE = "a save must be smaller than 512 MiB";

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

export function resumeHint(path: string, flags: string[] = []): string {
  const file = dirname(resolve(path)) === savesFolder() ? [] : [path];
  return `Your game is saved. To continue, run: ${commandLine(["parlor", "resume", ...file, ...flags])}`;
}
