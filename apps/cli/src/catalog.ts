import { endingOf, type Outcome, type Registry, type Session } from "@parlor/core/engine";
import type { Publication } from "@parlor/core/publish";
import { Command } from "commander";
import type { Styling } from "./dialogue/screen.ts";

/** The programs that this command offers, and what each adds to the terminal. */
export interface Catalog {
  programs: Registry;
  extensions: ReadonlyMap<string, Extension>;
  /** The files that some of the programs were loaded from. */
  files?: readonly string[];
}

/** A command line and what it does, for a command's help. */
export type Example = [line: string, effect: string];

/** Plays a program's dialogue, with a command's flags. */
export type Play = (flags: object) => Promise<void>;

/** What a program may add to the terminal. All of it is optional. */
export interface Extension {
  /** Adds the program's commands. A command named by the program's id replaces the default alias of `play ID`. */
  addCommands?(parlor: ParlorCommand, play: Play): void;
  /** Its lines in `parlor --help` and `parlor play --help`. */
  examples?: { parlor?: Example[]; play?: Example[] };
  /** For a file option: the text contained in the argument itself, if it is a link rather than a path. */
  textIn?(argument: string): Promise<string | undefined>;
  /** The flags that start the game in a link that needs no server. Undefined if it is no such link. */
  flagsInLink?(link: string): Promise<Record<string, string> | undefined>;
  /** What `parlor publish` makes of one of the program's own files. */
  publication?(file: string): Promise<Publication>;
  /** Prints what a player needs once a local game has ended. */
  afterGame?(session: Session, flags: { json?: boolean | undefined }): Promise<void>;
  /** Loads the program's terminal styling, which is needed only while it is being played. */
  styling?(): Promise<Styling>;
}

export async function stylingOf({ extensions }: Catalog, program = ""): Promise<Styling> {
  if (!extensions.has(program)) return { ending: ({ outcome, seat }) => endingOf(outcome as Outcome, seat) };
  return (await extensions.get(program)?.styling?.()) ?? {};
}

/** The arguments with which another command would load the same programs. */
export function programFlags({ files = [] }: Catalog): string[] {
  return files.flatMap((file) => ["--program", file]);
}

/** A command whose help can end with examples, as can that of each command beneath it. */
export class ParlorCommand extends Command {
  override createCommand(name?: string): ParlorCommand {
    return new ParlorCommand(name);
  }

  examples(...rows: Example[]): this {
    const width = Math.max(...rows.map(([line]) => line.length));
    const lines = rows.map(([line, effect]) => `  ${line.padEnd(width)}  # ${effect}`);
    return this.addHelpText("after", ["", "Examples:", ...lines].join("\n"));
  }
}

/**
 * Makes a program's command play it when no subcommand is named. Call this after adding the subcommands, which
 * would otherwise inherit its tolerance of further words.
 */
export function playByDefault(command: Command, play: Play, advice: string): void {
  command
    .description(`With no command, this is short for \`play ${command.name()}\`.`)
    .allowExcessArguments()
    .action((flags: object, { args: [word] }: Command) =>
      word === undefined ? play(flags) : command.error(`error: unknown command '${word}'. ${advice}`),
    );
}

/** The examples that the programs give for one of the shared commands. */
export function programExamples({ extensions }: Catalog, command: "parlor" | "play"): Example[] {
  return [...extensions.values()].flatMap((extension) => extension.examples?.[command] ?? []);
}
