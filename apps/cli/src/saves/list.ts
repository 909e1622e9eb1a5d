import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Registry } from "@parlor/core/engine";
import { printable } from "@parlor/core/text";
import { errorCode, explain, fileError } from "../failure.ts";
import { colours, note, printJson } from "../terminal.ts";
import { SAVE_SUFFIX, SEAT_SUFFIX, savesFolder } from "./folder.ts";
import { openFile } from "./open.ts";

export interface Listed {
  file: string;
  program: string | null;
  /** Null for a game on a server, which alone knows. */
  turn: number | null;
  server: string | null;
  ended: boolean;
  savedAt: Date;
}

/** The saves folder's games, latest first. Each is opened only when it is reached. */
async function* listSaves(programs: Registry): AsyncGenerator<Listed> {
  for (const { file, savedAt } of filesByAge()) {
    try {
      const opened = await openFile(programs, file);
      if ("seat" in opened) {
        const { program = null, server, ended = false } = opened.seat;
        yield { file, program, turn: null, server, ended, savedAt };
      } else {
        const { program, turn } = opened.session;
        const ended = opened.session.outcome !== null;
        yield { file, program, turn, server: null, ended, savedAt };
      }
    } catch (error) {
      note(`Skipped: ${explain(error)}`);
    }
  }
}

export async function latestUnfinished(programs: Registry, most: number): Promise<Listed[]> {
  const found: Listed[] = [];
  for await (const save of listSaves(programs)) {
    if (!save.ended && found.push(save) === most) break;
  }
  return found;
}

export function progressOf({ ended, server, turn }: Listed): string {
  return ended ? "finished" : printable(server === null ? `turn ${turn}` : `on ${server}`);
}

/** As in "2027-03-09 14:05", in local time. */
export function timeOf({ savedAt }: Listed): string {
  const local = new Date(savedAt.getTime() - savedAt.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

export async function printSaves(programs: Registry, { json }: { json?: boolean }): Promise<void> {
  const saves: Listed[] = [];
  for await (const save of listSaves(programs)) saves.push(save);

  if (json) return printJson({ saves });
  if (saves.length === 0) return note("No saved games yet. A game played on a terminal saves itself.");

  for (const save of saves) {
    const heading = `${colours.bold(printable(save.program ?? "joining"))}, ${progressOf(save)}, ${timeOf(save)}`;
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
