import { ALPHABETS, OPERATIONS } from "@parlor/core/compute/dna";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { examples } from "../examples.ts";
import { CommandError, EXIT } from "../failure.ts";
import { play } from "../play/commands.ts";
import type { DnaFlags } from "../programs/complement/dna.ts";
import type { StatsFlags } from "../programs/stats/stats.ts";
import { isInteractive } from "../terminal.ts";

const DIALOGUE_FLAGS = ["seed", "save", "server"];

export function addCalculatorCommands(parlor: Command): void {
  addDnaCommand(parlor);
  addComplementCommand(parlor);
  addStatsCommand(parlor);
  addCrudCommand(parlor);
}

function addDnaCommand(parlor: Command): void {
  parlor
    .command("dna")
    .summary("complement, reverse, compress or expand strands, FASTA or FASTQ")
    .description("Convert a strand, or a file of them: FASTA, FASTQ or one strand a line, gzipped or not.")
    .addArgument(new Argument("<operation>", "what to do").choices(OPERATIONS))
    .argument("[strand]", "the bases; without them, --file or standard input is read")
    .option("--file <file>", "read this file")
    .option("--output <file>", "write this file, whole or not at all")
    .addOption(
      new Option(
        "--alphabet <name>",
        "the letters allowed; by default iupac in FASTA and FASTQ, else acgt",
      ).choices(ALPHABETS),
    )
    .option("--width <letters>", "wrap at this width, or 0 for not at all", parseWidth)
    .option("--join", "read lines with no header as one strand")
    .addHelpText(
      "after",
      examples(
        ["parlor dna revcomp AACGT", "ACGTT"],
        ["parlor dna compress CCAAAT", "2C3AT"],
        ["parlor dna revcomp --file reads.fq.gz --output turned.fq", "a whole file"],
      ),
    )
    .action(async (operation, strand: string | undefined, flags: DnaFlags) =>
      (await import("../programs/complement/dna.ts")).convertDna(operation, strand, flags),
    );
}

function addComplementCommand(parlor: Command): void {
  parlor
    .command("complement")
    .description("show a strand's complement and reverse complement")
    .argument("[strand]", "A, C, G and T; without a strand, you are asked for some")
    .option("--json", "print JSON")
    .addHelpText("after", examples(["parlor complement ACTG", "TGAC and CAGT"]))
    .action(async (strand: string | undefined, flags: { json?: boolean }) => {
      if (strand === undefined) return play("complement", flags);

      refuseDialogueFlags(flags, "is for the dialogue, so give no strand with it");
      (await import("../programs/complement/complement.ts")).printComplement(strand, flags);
    });
}

function addStatsCommand(parlor: Command): void {
  parlor
    .command("stats")
    .summary("summarise a list of numbers or a table's column, exactly")
    .description(
      "Summarise numbers: one a line, all on one line, or a column of a CSV or tab-separated table.",
    )
    .argument("[file]", "without one, standard input is read, or in a terminal you are asked for values")
    .option("--column <name-or-number>", "the column to read")
    .option("--header", "there is a header, even if it looks like data")
    .option("--decimal-comma", "read 1,5 as 1.5, and 1.250 as 1250")
    .addOption(
      new Option("--decimal-point", "read 1.250 as 1.25, even among semicolons").conflicts("decimalComma"),
    )
    .option("--thousands", "read 1,250 as 1250")
    .option("--sorted", "also give every value, in ascending order")
    .option("--json", "print the summary as JSON, unrounded")
    .addHelpText(
      "after",
      examples(
        ["echo 2 4 4 4 5 5 7 9 | parlor stats", "mean 5, standard deviation 2"],
        ["parlor stats marks.csv --column score", "one column of a table"],
      ),
    )
    .action(async (file: string | undefined, flags: StatsFlags) => {
      const given = Object.keys(flags).filter((flag) => flag !== "json");
      const isDialogue =
        given.every((flag) => DIALOGUE_FLAGS.includes(flag)) && (isInteractive || given.length > 0);
      if (file === undefined && isDialogue) return play("stats", flags);

      refuseDialogueFlags(flags, "is for the dialogue, which reads no file");
      await (await import("../programs/stats/stats.ts")).printStats(file, flags);
    });
}

function addCrudCommand(parlor: Command): void {
  parlor
    .command("crud")
    .description("weigh green crud, which doubles every fifth day")
    .argument("[pounds]", "the starting weight; without it, you are asked")
    .argument("[days]", "how long it grows")
    .option("--table", "list the weight at each doubling")
    .option("--json", "print JSON, with every digit")
    .addHelpText(
      "after",
      examples(["parlor crud 10 14", "40 pounds"], ["parlor crud 2.5 30 --table", "every doubling"]),
    )
    .action(async (pounds: string | undefined, days: string | undefined, flags: { table?: boolean }) => {
      if (pounds === undefined && !flags.table) return play("crud", flags);
      if (pounds === undefined || days === undefined) {
        throw new CommandError("Give both the pounds and the days, as in `parlor crud 10 14`.", EXIT.usage);
      }

      refuseDialogueFlags(flags, "is for the dialogue, so give no numbers with it");
      (await import("../programs/crud/crud.ts")).printCrud(pounds, days, flags);
    });
}

function parseWidth(text: string): number {
  if (!/^\d{1,9}$/.test(text))
    throw new InvalidArgumentError("Give a whole number of 0 or more, such as 60.");
  return Number(text);
}

function refuseDialogueFlags(flags: object, reason: string): void {
  const given = DIALOGUE_FLAGS.find((name) => name in flags);
  if (given) throw new CommandError(`--${given} ${reason}.`, EXIT.usage);
}
