import type { Command } from "commander";
import { examples } from "../../examples.ts";
import type { Extension, Play } from "../../suite.ts";

const FILE = ["[file]", "a world file, or - for standard input (default: the built-in castle)"] as const;

export const castle: Extension = {
  addCommands,
  examples: { play: [["parlor play castle --world my.yaml", "your own castle"]] },
};

function addCommands(parlor: Command, play: Play): void {
  const command = parlor
    .command("castle")
    .summary("play the castle adventure, or write your own")
    .description("With no command, this is short for `play castle`.")
    .allowExcessArguments()
    .addHelpText(
      "after",
      examples(
        ["parlor castle", "play the built-in castle"],
        ["parlor castle new > my.yaml", "start your own"],
        ["parlor castle --world my.yaml", "play it"],
      ),
    )
    .action((flags: object, { args: [word] }: Command) => {
      if (word === undefined) return play(flags);
      command.error(
        `error: unknown command '${word}'. Use new, check or map, or --world FILE to play a file.`,
      );
    });

  command
    .command("new")
    .description("print a starter world, or write it to a new file")
    .argument("[file]", "a file that does not exist yet")
    .allowExcessArguments(false)
    .addHelpText("after", examples(["parlor castle new > my.yaml", "start a castle"]))
    .action(async (file?: string) => (await import("./actions.ts")).newWorld(file));

  command
    .command("check")
    .description("find a world's mistakes and dead ends, and the safest route to each ending")
    .argument(...FILE)
    .option("--json", "print the report as JSON")
    .allowExcessArguments(false)
    .addHelpText("after", examples(["parlor castle check my.yaml", "exits with 1 if there is an error"]))
    .action(async (file: string | undefined, flags: { json?: boolean }) =>
      (await import("./actions.ts")).check(file, flags),
    );

  command
    .command("map")
    .description("draw a world as a Mermaid flowchart")
    .argument(...FILE)
    .allowExcessArguments(false)
    .addHelpText("after", examples(["parlor castle map my.yaml > my.mmd", "for any Mermaid viewer"]))
    .action(async (file?: string) => (await import("./actions.ts")).map(file));
}
