import { ALPHABETS, OPERATIONS } from "@parlor/core/compute/dna";
import { Argument, InvalidArgumentError, Option } from "commander";
import type { Extension, ParlorCommand, Play } from "../../catalog.ts";
import { once, refuseDialogueFlags, repeatable } from "../../flags.ts";
import type { DnaFlags } from "./dna.ts";

export const complement: Extension = {
  addCommands(parlor, play) {
    addDnaCommand(parlor);
    addComplementCommand(parlor, play);
  },
  examples: { parlor: [["parlor dna revcomp --file reads.fq.gz", "reverse-complement a file"]] },
};

function addDnaCommand(parlor: ParlorCommand): void {
  parlor
    .command("dna")
    .summary("complement, transcribe, translate or otherwise convert strands, FASTA or FASTQ")
    .description("Convert a strand, or a file of them: FASTA, FASTQ or one strand a line, gzipped or not.")
    .addArgument(new Argument("<operation>", "what to do").choices(OPERATIONS))
    .argument("[strand]", "the bases; without them, --file or standard input is read")
    .option("--file <file>", "read this file; repeat it for several, in order", repeatable)
    .option("--output <file>", "write this file, whole or not at all", once)
    .addOption(
      new Option(
        "--alphabet <name>",
        "the letters allowed; by default iupac in FASTA, FASTQ and translate, else acgt",
      ).choices(ALPHABETS),
    )
    .option("--width <letters>", "wrap at this width, or 0 for not at all", parseWidth)
    .option("--join", "read lines with no header as one strand")
    .addOption(
      new Option("--each-line", "read each line as a strand, even if they look wrapped").conflicts("join"),
    )
    .option(
      "--template",
      "transcribe the template strand, not the coding strand; bare letters run from 3', FASTA from 5'",
    )
    .option("--from-start", "translate from the first AUG up to its stop, not from the first base")
    .examples(
      ["parlor dna revcomp AACGT", "ACGTT"],
      ["parlor dna compress CCAAAT", "2C3AT"],
      ["parlor dna transcribe ATGCCT", "AUGCCU, from the coding strand"],
      ["parlor dna transcribe --template TACGGA", "AUGCCU, as in the quiz"],
      ["parlor dna translate AUGCCUUAA", "MP*"],
      ["parlor dna revcomp --file reads.fq.gz --output turned.fq", "a whole file"],
    )
    .action(async (operation, strand: string | undefined, flags: DnaFlags) =>
      (await import("./dna.ts")).convertDna(operation, strand, flags),
    );
}

function addComplementCommand(parlor: ParlorCommand, play: Play): void {
  parlor
    .command("complement")
    .description("show a strand's complement and reverse complement")
    .argument("[strand]", "A, C, G and T; without a strand, you are asked for some")
    .option("--json", "print JSON")
    .examples(["parlor complement ACTG", "TGAC and CAGT"])
    .action(async (strand: string | undefined, flags: { json?: boolean }) => {
      if (strand === undefined) return play(flags);

      refuseDialogueFlags(flags, "is for the dialogue, so give no strand with it");
      (await import("./complement.ts")).printComplement(strand, flags);
    });
}

function parseWidth(text: string): number {
  if (!/^\d{1,9}$/.test(text))
    throw new InvalidArgumentError("Give a whole number of 0 or more, such as 60.");
  return Number(text);
}
