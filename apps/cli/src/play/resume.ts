import { existsSync } from "node:fs";
import type { Catalog } from "../catalog.ts";
import { CommandError } from "../failure.ts";
import { latestUnfinished } from "../saves/list.ts";
import { lock } from "../saves/lock.ts";
import { openFile } from "../saves/open.ts";
import { SaveFile } from "../saves/save-file.ts";
import { note } from "../terminal.ts";
import { needsServer, playSession } from "./play.ts";

export async function resume(
  catalog: Catalog,
  file: string | undefined,
  flags: { json?: boolean },
): Promise<void> {
  const path = file ?? (await latestUnfinished(catalog.programs, 1, note))[0]?.file;
  if (path === undefined)
    throw new CommandError("There is no unfinished game to resume. Run parlor to start one.");

  // Lock the file before reading it, so that no other process adds a turn in between.
  if (existsSync(path)) lock(path);
  const opened = await openFile(catalog.programs, path);
  if ("seat" in opened)
    return (await import("../remote/play.ts")).playSeat(catalog, opened.seat, path, flags);

  const { session, bytes, notes } = opened;
  if (needsServer(catalog, session))
    throw new CommandError(`${path} is a game for two seats. It can only be replayed here.`);
  notes.forEach(note);

  note(
    session.outcome
      ? "This game is over. It ended like this:"
      : `Resuming ${session.program} at turn ${session.turn}.`,
  );
  await playSession(catalog, session, new SaveFile(path, session, bytes), flags);
}
