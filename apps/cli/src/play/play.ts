import {
  localSeat,
  optionsFromText,
  optionsJsonSchema,
  type Program,
  type Result,
  type Session,
  startSession,
} from "@parlor/core/engine";
import { runDialogue } from "../dialogue/run.ts";
import { CommandError, EXIT, unwrap } from "../failure.ts";
import { SaveFile } from "../saves/save-file.ts";
import { type Suite, stylingOf } from "../suite.ts";
import { isInteractive } from "../terminal.ts";
import type { PlayFlags } from "./flags.ts";
import { fileOptions } from "./option-flags.ts";

export async function playProgram(suite: Suite, id: string, flags: PlayFlags): Promise<void> {
  const program = unwrap(await suite.programs.load(id), EXIT.usage);
  const options = await readOptions(program, flags);

  // Starting here first, even for a game on a server, gives bad options the same message everywhere.
  const session = started(startSession(program, { seed: flags.seed, options }), program, flags);
  const savesItself = isInteractive && program.kind === "game";

  if (flags.server !== undefined) {
    return (await import("../remote/play.ts")).playOnServer(
      suite,
      flags.server,
      { program: id, options, savesItself },
      flags,
    );
  }
  if (session.seats > 1) {
    throw new CommandError(
      "Two machines need a server between them. Run parlor-server, and add --server URL.",
      EXIT.usage,
    );
  }

  const file =
    flags.save !== undefined
      ? SaveFile.create(flags.save, session)
      : savesItself
        ? SaveFile.autosave(session)
        : undefined;
  await playSession(suite, session, file, flags);
}

/** Plays a local session, saving each turn before it is shown. */
export async function playSession(
  suite: Suite,
  session: Session,
  file: SaveFile | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  if (file) session.subscribe(0, () => file.catchUp());
  await runDialogue(localSeat(session), {
    styling: await stylingOf(suite, session.program),
    json,
    savedAs: () => (file?.isWhole ? file.path : undefined),
  });
}

async function readOptions(program: Program, flags: PlayFlags): Promise<Record<string, unknown>> {
  const texts = { ...flags } as Record<string, string | undefined>;
  for (const name of fileOptions(program)) {
    const path = texts[name];
    if (path !== undefined) texts[name] = await (await import("../files/text-file.ts")).readTypedFile(path);
  }
  return optionsFromText(optionsJsonSchema(program), texts);
}

/** A bad flag is bad usage. A fault in a file that a flag names is bad data. */
function started(result: Result<Session>, program: Program, flags: PlayFlags): Session {
  if (result.ok || result.error.line === undefined) return unwrap(result, EXIT.usage);

  const files = fileOptions(program).flatMap((name) => flags[name] ?? []);
  throw new CommandError(`${files.join(", ") || program.id}: ${result.error.message}`);
}
