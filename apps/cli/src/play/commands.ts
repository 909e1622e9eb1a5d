import { type Command, Option } from "commander";
import { examples, programExamples } from "../examples.ts";
import type { Suite } from "../suite.ts";
import { JSON_FLAG, type PlayFlags, SAVE_FLAG } from "./flags.ts";
import { addOptionFlags } from "./option-flags.ts";

async function play(suite: Suite, id: string, flags: object): Promise<void> {
  await (await import("./play.ts")).playProgram(suite, id, flags as PlayFlags);
}

export async function addPlayCommand(parlor: Command, suite: Suite, args: string[]): Promise<void> {
  const command = parlor
    .command("play")
    .summary("play a game, or use a calculator as a dialogue")
    .description("Play a program. `parlor play PROGRAM --help` shows that program's own options.")
    .argument("<program>", suite.programs.entries.map(({ id }) => id).join(", "))
    .addHelpText("after", examples(...programExamples(suite, "play")))
    .action((id: string, flags: PlayFlags) => play(suite, id, flags));
  addDialogueFlags(command, false);
  if (!args.includes("play")) return;

  const named = suite.programs.entries.filter(({ id }) => args.includes(id));
  for (const entry of named) addOptionFlags(command, await entry.load());
  // With no program's flags to go by, the complaint should be about the program's name.
  if (named.length === 0) command.allowUnknownOption().allowExcessArguments();
}

export function addJoinCommand(parlor: Command, suite: Suite): void {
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
      (await import("../remote/play.ts")).joinLink(suite, link, flags),
    );
}

/** Lets `parlor ID` stand for `parlor play ID`. A program that has its own command gains the flags. */
export async function addProgramCommands(parlor: Command, suite: Suite, args: string[]): Promise<void> {
  for (const { id, kind, title, summary, load } of suite.programs.entries) {
    suite.extensions.get(id)?.addCommands?.(parlor, (flags) => play(suite, id, flags));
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
        .action((flags: PlayFlags) => play(suite, id, flags));

    addDialogueFlags(command, kind === "calculator");
    if (args[0] === id || (args[0] === "help" && args[1] === id)) addOptionFlags(command, await load());
  }
}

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
