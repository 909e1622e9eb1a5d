import { parseArgs } from "node:util";
import { optionsJsonSchema } from "@parlor/core/engine";
import { type Command, Option } from "commander";
import { type Catalog, type ParlorCommand, programExamples } from "../catalog.ts";
import { CommandError, EXIT } from "../failure.ts";
import { addOptionFlags, JSON_FLAG, type PlayFlags, SAVE_FLAG } from "../flags.ts";
import { findTarget, type Target } from "./target.ts";

async function play(target: Target, flags: object): Promise<void> {
  await (await import("./play.ts")).playProgram(target, flags as PlayFlags);
}

export async function addPlayCommand(parlor: ParlorCommand, catalog: Catalog, args: string[]): Promise<void> {
  const ids = catalog.programs.entries.map(({ id }) => id);
  const command = parlor
    .command("play")
    .summary("play a game, or use a calculator as a dialogue")
    .description("Play a program. `parlor play PROGRAM --help` shows that program's own options.")
    .argument("<program>", `${ids.join(", ")}, a program's file, or one that the server has`)
    .examples(...programExamples(catalog, "play"), ["parlor play ./guess.mjs", "a program of your own"]);
  addDialogueFlags(command, false);

  const rest =
    args[0] === "play" ? args.slice(1) : args[0] === "help" && args[1] === "play" ? args.slice(2) : [];
  const { name, server } = lookAhead(rest);
  if (name === undefined) return;

  const target = await findTarget(catalog, name, server);
  addOptionFlags(command, target.options);
  if (!("debug" in target.options.properties))
    command.addOption(
      new Option("--debug", "print each turn's events and state to standard error").conflicts("server"),
    );
  command.action((_name: string, flags: PlayFlags) => play(target, flags));
}

/** A program's flags must be known before its command line is parsed, so its name is picked out first. */
function lookAhead(args: string[]): { name: string | undefined; server: string | undefined } {
  const flags = {
    json: { type: "boolean" },
    debug: { type: "boolean" },
    help: { type: "boolean", short: "h" },
  } as const;
  // Every other flag takes a value.
  const valued = args
    .flatMap((arg) => /^--([^=]+)$/.exec(arg)?.[1] ?? [])
    .map((flag) => [flag, { type: "string" }]);
  const options = { ...Object.fromEntries(valued), ...flags };

  const { positionals, values } = parseArgs({ args, options, strict: false });
  return { name: positionals[0], server: typeof values.server === "string" ? values.server : undefined };
}

export function addJoinCommand(parlor: ParlorCommand, catalog: Catalog): void {
  parlor
    .command("join")
    .description("take the seat that an invitation or a class offers, or play a homework")
    .argument("<link>", "the link that you were given, in quotes")
    .option("--name <text>", "your name, for a homework")
    .option(...SAVE_FLAG)
    .option(...JSON_FLAG)
    .examples(["parlor join http://192.168.1.20:3000/join/K7MQ2XPD", "join a match or a class"])
    .action(async (link: string, flags: PlayFlags) => {
      for (const [id, { flagsInLink }] of catalog.extensions) {
        const given = await flagsInLink?.(link);
        if (given) return play(await findTarget(catalog, id), { ...given, ...flags });
      }
      if (flags.name !== undefined)
        throw new CommandError("--name is only for a homework's link.", EXIT.usage);
      await (await import("../remote/play.ts")).joinLink(catalog, link, flags);
    });
}

/** Lets `parlor ID` stand for `parlor play ID`. A program that has its own command gains the flags. */
export async function addProgramCommands(
  parlor: ParlorCommand,
  catalog: Catalog,
  args: string[],
): Promise<void> {
  for (const { id, kind, title, summary, load } of catalog.programs.entries) {
    const start = async (flags: object): Promise<void> => play(await findTarget(catalog, id), flags);
    catalog.extensions.get(id)?.addCommands?.(parlor, start);
    const command =
      parlor.commands.find((existing) => existing.name() === id) ??
      parlor
        .command(id)
        .summary(`${title}: short for \`play ${id}\``)
        .description(summary)
        .examples([`parlor ${id}`, "play"], [`parlor ${id} --seed demo`, "the same game every time"])
        .action(start);

    addDialogueFlags(command, kind === "calculator");
    if (args[0] === id || (args[0] === "help" && args[1] === id))
      addOptionFlags(command, optionsJsonSchema(await load()));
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
