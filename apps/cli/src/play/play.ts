import { localSeat, optionsFromText, type Result, type Session, startSession } from "@parlor/core/engine";
import { commandLine } from "../command-line.ts";
import { runDialogue } from "../dialogue/run.ts";
import { CommandError, EXIT, unwrap } from "../failure.ts";
import { resumeHint } from "../saves/folder.ts";
import { SaveFile } from "../saves/save-file.ts";
import { programFlags, type Suite, stylingOf } from "../suite.ts";
import { isInteractive } from "../terminal.ts";
import type { PlayFlags } from "./flags.ts";
import { fileOptions } from "./option-flags.ts";
import type { Target } from "./target.ts";

export async function playProgram(target: Target, flags: PlayFlags): Promise<void> {
  const { suite, id, kind } = target;
  const options = await readOptions(target, flags);
  const savesItself = isInteractive && kind === "game";

  // Starting here first, even for a game on a server, gives bad options the same message everywhere.
  const program = await suite.programs.find(id)?.load();
  const session = program && started(startSession(program, { seed: flags.seed, options }), target, flags);

  if (flags.server !== undefined) {
    const { playOnServer } = await import("../remote/play.ts");
    return playOnServer(suite, flags.server, { program: id, options, savesItself }, flags);
  }
  if (session?.seats !== 1) {
    const server = commandLine(["parlor-server", ...programFlags(suite)]);
    throw new CommandError(
      `Two machines need a server between them. Run ${server}, and add --server URL.`,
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
    resumeHint: () => (file?.isWhole ? resumeHint(file.path, programFlags(suite)) : undefined),
  });
}

async function readOptions({ options }: Target, flags: PlayFlags): Promise<Record<string, unknown>> {
  const texts = { ...flags } as Record<string, string | undefined>;
  for (const name of fileOptions(options)) {
    const path = texts[name];
    if (path !== undefined) texts[name] = await (await import("../files/text-file.ts")).readTypedFile(path);
  }
  return optionsFromText(options, texts);
}

/** A bad flag is bad usage. A fault in a file that a flag names is bad data. */
function started(result: Result<Session>, { id, options }: Target, flags: PlayFlags): Session {
  if (result.ok || result.error.line === undefined) return unwrap(result, EXIT.usage);

  const files = fileOptions(options).flatMap((name) => flags[name] ?? []);
  throw new CommandError(`${files.join(", ") || id}: ${result.error.message}`);
}
