import { existsSync } from "node:fs";
import { CommandError } from "../failure.ts";
import { latestUnfinished } from "../saves/list.ts";
import { lock } from "../saves/lock.ts";
import { openFile, TORN_NOTE } from "../saves/open.ts";
import { SaveFile } from "../saves/save-file.ts";
import { note } from "../terminal.ts";
import { playSession } from "./play.ts";

export async function resume(file: string | undefined, flags: { json?: boolean }): Promise<void> {
  const path = file ?? (await latestUnfinished(1))[0]?.file;
  if (path === undefined)
    throw new CommandError("There is no unfinished game to resume. Run parlor to start one.");

  // Locked before it is read, so that no turn can slip in between.
  if (existsSync(path)) lock(path);
  const opened = await openFile(path);
  if ("seat" in opened) return (await import("../remote/play.ts")).playSeat(opened.seat, path, flags);

  const { session, bytes, torn } = opened;
  if (session.seats > 1)
    throw new CommandError(`${path} is a game for two seats. It can only be replayed here.`);
  if (torn) note(TORN_NOTE);

  const hasEnded = session.history(0, session.turn).outcome !== null;
  note(
    hasEnded
      ? "This game is over. It ended like this:"
      : `Resuming ${session.program} at turn ${session.turn}.`,
  );
  await playSession(session, new SaveFile(path, session, bytes, torn), flags);
}
