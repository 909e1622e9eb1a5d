import { createClient } from "@parlor/client";
import { replaySave, type Update, unwrap } from "@parlor/core/engine";
import { printable } from "@parlor/core/text";
import { type Catalog, stylingOf } from "../catalog.ts";
import { jsonScreen, type Screen } from "../dialogue/screen.ts";
import { textScreen } from "../dialogue/text-screen.ts";
import { CommandError } from "../failure.ts";
import { openFile } from "../saves/open.ts";
import type { SeatRecord } from "../saves/seat-file.ts";
import { note } from "../terminal.ts";

export async function replay(catalog: Catalog, path: string, { json }: { json?: boolean }): Promise<void> {
  const opened = await openFile(catalog.programs, path);
  const id = "seat" in opened ? opened.seat.program : opened.session.program;
  const screen = json ? jsonScreen : await textScreen(await stylingOf(catalog, id));
  if ("seat" in opened) return replayFromServer(opened.seat, screen);

  opened.notes.forEach(note);
  const program = unwrap(await catalog.programs.load(opened.session.program));

  let before: Update | undefined;
  for (const { input, update } of unwrap(replaySave(program, opened.text))) {
    if (!json && before?.prompt && before.prompt.id !== update.prompt?.id) {
      screen.ask(before);
      process.stdout.write(input === null ? "(hidden) >\n" : `> ${printable(input)}\n`);
    }
    screen.showUpdate(update);
    before = update;
  }
}

/** A remote game's inputs stay on the server, so only its events can be replayed. */
function replayFromServer({ server, id, token }: SeatRecord, screen: Screen): Promise<void> {
  if (!id) throw new CommandError("This seat was never taken, so there is nothing to replay.");
  const seat = createClient(server).seat({ id, token });

  return new Promise((resolve, reject) => {
    const stop = seat.subscribe((update) => {
      screen.showUpdate(update);
      if (update.more) return;
      stop();
      resolve();
    });
    seat.onStatus((status) => {
      if (status.state !== "lost" && status.state !== "reconnecting") return;
      stop();
      reject(
        new CommandError(status.state === "lost" ? status.error.message : `${server} is not answering.`),
      );
    });
  });
}
