import { Option } from "commander";
import type { Extension, ParlorCommand, Play } from "../../catalog.ts";
import { DIALOGUE_FLAGS, once, refuseDialogueFlags, repeatable } from "../../flags.ts";
import { isInteractive } from "../../terminal.ts";
import type { StatsFlags } from "./stats.ts";

export const stats: Extension = { addCommands: addStatsCommand };

function addStatsCommand(parlor: ParlorCommand, play: Play): void {
  parlor
    .command("stats")
    .summary("summarise a list of numbers or a table's column, exactly")
    .description(
      "Summarise numbers: one a line, all on one line, or a column of a table or an .xlsx workbook. Several files are pooled.",
    )
    .argument("[files...]", "without one, standard input is read, or in a terminal you are asked for values")
    .option("--column <name-or-number>", "the column to read", once)
    .option("--sheet <name-or-number>", "the sheet to read, in an .xlsx workbook", once)
    .option(
      "--lines <ranges>",
      "where the data are, as in 2-31, 5- or 2-3,5-6; FILE:2-31 is for one file",
      repeatable,
    )
    .option("--as-is", "take every ambiguous row and value as data")
    .option("--missing <value>", "skip this value; may be repeated", repeatable)
    .option("--skip-text", "skip and count cells that are not numbers")
    .option("--delimiter <mark>", "what separates cells: tab, space, or a mark such as ;", once)
    .option("--join", "read every number on every line as one list")
    .option("--header", "there is a header, even if it looks like data")
    .option("--no-header", "there is no header, even if the first row looks like one")
    .option("--decimal-comma", "read 1,5 as 1.5, and 1.250 as 1250")
    .addOption(
      new Option("--decimal-point", "read 1.250 as 1.25, even among semicolons").conflicts("decimalComma"),
    )
    .option("--thousands", "read 1,250 as 1250")
    .option("--sorted", "also give every value, in ascending order")
    .option("--json", "print the summary as JSON, unrounded")
    .examples(
      ["echo 2 4 4 4 5 5 7 9 | parlor stats", "mean 5, standard deviation 2"],
      ["parlor stats marks.csv --column score", "one column of a table"],
      ["parlor stats marks.xlsx --sheet 9B --column exam", "one column of a workbook"],
      ["parlor stats a.csv b.csv --column 2 --missing -999", "two files, pooled"],
    )
    .action(async (files: string[], flags: StatsFlags) => {
      const given = Object.keys(flags).filter((flag) => flag !== "json");
      const isDialogue =
        given.every((flag) => DIALOGUE_FLAGS.includes(flag)) && (isInteractive || given.length > 0);
      if (files.length === 0 && isDialogue) return play(flags);

      refuseDialogueFlags(flags, "is for the dialogue, which reads no file");
      await (await import("./stats.ts")).printStats(files, flags);
    });
}
