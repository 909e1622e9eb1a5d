import { existsSync } from "node:fs";
import {
  endingOf,
  localSeat,
  type Outcome,
  optionsFromText,
  type Result,
  type Session,
  startSession,
  unwrap,
} from "@parlor/core/engine";
import { type Catalog, programFlags, stylingOf } from "../catalog.ts";
import { commandLine } from "../command-line.ts";
import { type Player, runDialogue } from "../dialogue/run.ts";
import { CommandError, EXIT, usageError } from "../failure.ts";
import { fileOptions, type PlayFlags } from "../flags.ts";
import { resumeHint } from "../saves/folder.ts";
import { SaveFile } from "../saves/save-file.ts";
import { isInteractive } from "../terminal.ts";
import type { Target } from "./target.ts";

export async function playProgram(target: Target, flags: PlayFlags): Promise<void> {
  const { catalog, id, kind } = target;
  const options = await readOptions(target, flags);
  const savesItself = isInteractive && kind === "game";

  // Start a local session even for a game on a server, so that bad options get the same message everywhere.
  const program = await catalog.programs.find(id)?.load();
  const session = program && started(startSession(program, { seed: flags.seed, options }), target, flags);

  if (flags.server !== undefined) {
    const { playOnServer } = await import("../remote/play.ts");
    return playOnServer(catalog, flags.server, { program: id, options, savesItself }, flags);
  }
  if (!session || needsServer(catalog, session)) {
    const server = commandLine(["parlor-server", ...programFlags(catalog)]);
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
  await playSession(catalog, session, file, flags);
}

/** A built-in program has its own way to share a keyboard, and uses seats only across machines. */
export function needsServer({ extensions }: Catalog, session: Session): boolean {
  return session.seats > 1 && extensions.has(session.program);
}

/** Plays a local session, saving each turn before it is shown. */
export async function playSession(
  catalog: Catalog,
  first: Session,
  firstFile: SaveFile | undefined,
  { json, debug }: Pick<PlayFlags, "json" | "debug">,
): Promise<void> {
  let session = first;
  let file = firstFile;

  const trace = debug === true ? (await import("./debug.ts")).trace : undefined;

  function takeSeat(): Player {
    trace?.(session, !catalog.extensions.has(session.program));
    session.subscribe(0, () => file?.appendNewTurns());
    return session.seats > 1 ? { shared: session } : localSeat(session);
  }

  const styling = await stylingOf(catalog, session.program);
  // At a shared keyboard, nobody is "you".
  if (session.seats > 1) styling.ending = ({ outcome }) => endingOf(outcome as Outcome);

  const hasEnded = await runDialogue(takeSeat(), {
    styling,
    json,
    resumeHint: () => (file?.isUpToDate ? resumeHint(file.path, programFlags(catalog)) : undefined),
    retry() {
      const offer = session.retry;
      if (!offer) return undefined;

      // A save holds one game, so the next has a file of its own.
      const start = (): Player => {
        session = offer.start();
        file = SaveFile.autosave(session);
        return takeSeat();
      };
      return { label: offer.label, start };
    },
  });
  if (hasEnded) await catalog.extensions.get(session.program)?.afterGame?.(session, { json });
}

async function readOptions(
  { catalog, id, options }: Target,
  flags: PlayFlags,
): Promise<Record<string, unknown>> {
  const texts = { ...flags } as Record<string, string | undefined>;
  for (const name of fileOptions(options)) {
    const path = texts[name];
    if (path !== undefined)
      texts[name] =
        (await catalog.extensions.get(id)?.textIn?.(path)) ??
        (await (await import("../files/text-file.ts")).readTypedText(path));
  }
  return optionsFromText(options, texts);
}

/** A bad flag is bad usage. A fault in a file that a flag names is bad data. */
function started(result: Result<Session>, { id, options }: Target, flags: PlayFlags): Session {
  if (result.ok || result.error.line === undefined) return unwrap(result, usageError);

  // Only real files are named. The flag may hold a link instead, which is too long to repeat.
  const files = fileOptions(options)
    .flatMap((name) => flags[name] ?? [])
    .filter((path) => path === "-" || existsSync(String(path)));
  throw new CommandError(`${files.join(", ") || id}: ${result.error.message}`);
}
