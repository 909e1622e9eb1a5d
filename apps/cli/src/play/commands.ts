import { catalogue } from "@parlor/core/catalogue";
import { type Command, Option } from "commander";
import { examples } from "../examples.ts";
import { addOptionFlags } from "./option-flags.ts";

/** The flags of any dialogue, and the program's own options under their names. */
export interface PlayFlags {
  seed?: string;
  save?: string;
  server?: string;
  json?: boolean;
  [option: string]: unknown;
}

/** Plays a program's dialogue. A calculator's command calls this when it is given nothing to work on. */
export async function play(id: string, flags: object): Promise<void> {
  await (await import("./play.ts")).playProgram(id, flags as PlayFlags);
}

export async function addPlayCommand(parlor: Command, args: string[]): Promise<void> {
  const command = parlor
    .command("play")
    .summary("play a game, or use a calculator as a dialogue")
    .description("Play a program. `parlor play PROGRAM --help` shows that program's own options.")
    .argument("<program>", catalogue.map(({ id }) => id).join(", "))
    .addHelpText(
      "after",
      examples(
        ["parlor play quiz --length 8", "strands of eight bases"],
        ["parlor play castle --world my.yaml", "your own castle"],
        ["parlor play rps --opponent remote --server URL", "invite a friend"],
        ["printf 'r\\ns\\nn\\n' | parlor play rps --json", "one update a line, for bots"],
      ),
    )
    .action(play);
  addDialogueFlags(command, false);
  if (!args.includes("play")) return;

  const named = catalogue.filter(({ id }) => args.includes(id));
  for (const entry of named) addOptionFlags(command, await entry.load());
  // With no program's flags to go by, the complaint should be about the program's name.
  if (named.length === 0) command.allowUnknownOption().allowExcessArguments();
}

export function addJoinCommand(parlor: Command): void {
  parlor
    .command("join")
    .description("take the seat that an invitation or a class link offers")
    .argument("<link>", "the link that you were given")
    .option(...SAVE_FLAG)
    .option(...JSON_FLAG)
    .addHelpText(
      "after",
      examples(["parlor join http://192.168.1.20:3000/join/K7MQ2XPD", "join a match or a class"]),
    )
    .action(async (link: string, flags: PlayFlags) =>
      (await import("../remote/play.ts")).joinLink(link, flags),
    );
}

/** Lets `parlor quiz` stand for `parlor play quiz`. A program that has its own command gains the flags. */
export async function addShortForms(parlor: Command, args: string[]): Promise<void> {
  for (const { id, kind, title, summary, load } of catalogue) {
    const command =
      parlor.commands.find((existing) => existing.name() === id) ??
      parlor
        .command(id)
        .summary(`${title}: short for \`play ${id}\``)
        .description(summary)
        .addHelpText(
          "after",
          examples([`parlor ${id}`, "play"], [`parlor ${id} --seed demo`, "the same game every time"]),
        )
        .action((flags: PlayFlags) => play(id, flags));

    addDialogueFlags(command, kind === "calculator");
    if (args[0] === id || (args[0] === "help" && args[1] === id)) addOptionFlags(command, await load());
  }
}

export const JSON_FLAG = ["--json", "print one JSON update a line"] as const;
const SAVE_FLAG = ["--save <file>", "save every turn to this new file"] as const;

function addDialogueFlags(command: Command, hidden: boolean): void {
  const flags = [
    new Option("--seed <text>", "the same seed and answers give the same game"),
    new Option(...SAVE_FLAG),
    new Option("--server <url>", "play on a Parlor server"),
    new Option(...JSON_FLAG),
  ];
  for (const flag of flags) {
    if (!command.options.some(({ long }) => long === flag.long)) command.addOption(flag.hideHelp(hidden));
  }
}
