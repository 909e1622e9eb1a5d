import { type Extension, type ParlorCommand, type Play, playByDefault } from "../../catalog.ts";
import { DEFAULT_SITE } from "../../site.ts";

const FILE = "a world file, a castle's link, or - for standard input";
const FILE_OR_BUILT_IN = `${FILE} (default: a built-in castle)`;
const CASTLE_FLAG = ["--castle <name>", "the built-in castle to use in place of a file"] as const;

export const castle: Extension = {
  addCommands,
  textIn: async (argument) => (await import("./link.ts")).worldToPlay(argument),
  publication: async (file) => (await import("./actions.ts")).publication(file),
  examples: { play: [["parlor play castle --world my.yaml", "your own castle"]] },
};

function addCommands(parlor: ParlorCommand, play: Play): void {
  const command = parlor
    .command("castle")
    .summary("play the castle adventure, or write your own")
    .examples(
      ["parlor castle", "play Castle Ombry"],
      ["parlor castle --castle marl", "play the other built-in castle"],
      ["parlor castle new --output my.yaml", "start your own"],
      ["parlor castle --world my.yaml", "play it, or a link to one"],
    );

  command
    .command("new")
    .description("print a starter world, or write it to a new file")
    .option("--output <file>", "a file that does not exist yet")
    .examples(["parlor castle new --output my.yaml", "start a castle"])
    .action(async (flags) => (await import("./actions.ts")).newWorld(flags));

  command
    .command("check")
    .description("find a world's mistakes and dead ends, and the safest route to each ending")
    .argument("[file...]", FILE_OR_BUILT_IN)
    .option(...CASTLE_FLAG)
    .option("--json", "print a line of JSON for each file")
    .option("--strict", "fail for a warning too")
    .examples(
      ["parlor castle check my.yaml", "exits with 1 if there is an error"],
      ["parlor castle check --strict class/*.yaml", "ends with a row for each"],
    )
    .action(async (files, flags) => (await import("./actions.ts")).check(files, flags));

  command
    .command("map")
    .description("draw a world as a Mermaid flowchart")
    .argument("[file]", FILE_OR_BUILT_IN)
    .option(...CASTLE_FLAG)
    .option("--output <file>", "write the chart to a file")
    .examples(["parlor castle map my.yaml --output my.mmd", "for any Mermaid viewer"])
    .action(async (file, flags) => (await import("./actions.ts")).map(file, flags));

  command
    .command("link")
    .description("print a link that plays a world in a browser. The link holds the whole world")
    .argument("<file>", FILE)
    .option("--server <url>", "the Parlor that will open it", DEFAULT_SITE)
    .examples(["parlor castle link my.yaml --server https://parlor.example", "nothing is sent"])
    .action(async (file, flags) => (await import("./actions.ts")).link(file, flags));

  playByDefault(command, play, "Use new, check, map or link, or --world FILE to play a file.");
}
