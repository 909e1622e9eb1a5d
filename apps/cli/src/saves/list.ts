import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Registry } from "@parlor/core/engine";
import { printable } from "@parlor/core/text";
import { errorCode, errorMessage, fileError } from "../failure.ts";
import { colours, note, printJson } from "../terminal.ts";
import { SAVE_SUFFIX, SEAT_SUFFIX, savesFolder } from "./folder.ts";
import { openFile, ProgramMissing } from "./open.ts";

export interface SaveSummary {
  file: string;
  program: string | null;
  title: string | null;
  /** Null for a game on a server, or if the game's program is not loaded. */
  turn: number | null;
  /** The program's short description of the game's progress. */
  progress: string | null;
  server: string | null;
  ended: boolean;
  /** Its program was not loaded, so nothing more is known of it. */
  needsProgram: boolean;
  savedAt: Date;
}

const UNKNOWN = {
  program: null,
  turn: null,
  progress: null,
  server: null,
  ended: false,
  needsProgram: false,
};

/** The saves folder's games, latest first. Each is opened only when it is reached. */
async function* listSaves(programs: Registry): AsyncGenerator<SaveSummary> {
  for (const { file, savedAt } of filesByAge()) {
    try {
      const facts = { ...UNKNOWN, ...(await readFacts(programs, file)) };
      yield { file, ...facts, title: programs.find(facts.program ?? "")?.title ?? null, savedAt };
    } catch (error) {
      note(`Skipped: ${errorMessage(error)}`);
    }
  }
}

async function readFacts(programs: Registry, file: string): Promise<Partial<SaveSummary>> {
  try {
    const opened = await openFile(programs, file);
    if ("seat" in opened) {
      const { program = null, server, ended = false } = opened.seat;
      return { program, server, ended };
    }
    const { program, turn, progress = null, outcome } = opened.session;
    return { program, turn, progress, ended: outcome !== null };
  } catch (error) {
    if (error instanceof ProgramMissing) return { program: error.program, needsProgram: true };
    throw error;
  }
}

/**
 * The latest games that can be continued. `notify` is called for each that is skipped because its program is
 * missing.
 */
export async function latestUnfinished(
  programs: Registry,
  max: number,
  notify?: (text: string) => void,
): Promise<SaveSummary[]> {
  const found: SaveSummary[] = [];
  for await (const save of listSaves(programs)) {
    if (save.needsProgram) notify?.(`Skipped ${nameOf(save)}, ${progressOf(save)}.`);
    else if (!save.ended && found.push(save) === max) break;
  }
  return found;
}

export function nameOf({ title, program }: SaveSummary): string {
  return printable(title ?? program ?? "A game being joined");
}

export function progressOf({ needsProgram, ended, server, turn, progress }: SaveSummary): string {
  if (needsProgram) return "which needs --program FILE";

  const stage = ended ? "finished" : server === null ? `turn ${turn}` : `on ${server}`;
  return printable(progress === null ? stage : `${progress}, ${stage}`);
}

/** As in "2027-03-09 14:05", in local time. */
export function timeOf({ savedAt }: SaveSummary): string {
  const local = new Date(savedAt.getTime() - savedAt.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

export async function printSaves(programs: Registry, { json }: { json?: boolean }): Promise<void> {
  const saves: SaveSummary[] = [];
  for await (const save of listSaves(programs)) saves.push(save);

  if (json) return printJson({ saves });
  if (saves.length === 0) return note("No saved games yet. A game played on a terminal saves itself.");

  for (const save of saves) {
    const heading = `${colours.bold(nameOf(save))}, ${progressOf(save)}, ${timeOf(save)}`;
    process.stdout.write(`${heading}\n  ${colours.dim(printable(save.file))}\n`);
  }
}

function filesByAge(): { file: string; savedAt: Date }[] {
  let names: string[];
  try {
    names = readdirSync(savesFolder());
  } catch (error) {
    if (errorCode(error) === "ENOENT") return [];
    throw fileError("read", savesFolder(), error);
  }

  return names
    .filter((name) => name.endsWith(SAVE_SUFFIX) || name.endsWith(SEAT_SUFFIX))
    .map((name) => join(savesFolder(), name))
    .map((file) => ({ file, savedAt: statSync(file, { throwIfNoEntry: false })?.mtime ?? new Date(0) }))
    .sort((a, b) => b.savedAt.getTime() - a.savedAt.getTime());
}
