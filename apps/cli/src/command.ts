import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addCalculatorCommands } from "./calculators/commands.ts";
import { examples } from "./examples.ts";
import { addJoinCommand, addPlayCommand, addShortForms } from "./play/commands.ts";
import { addSaveCommands } from "./play/save-commands.ts";
import { addCastleCommand } from "./programs/castle/commands.ts";
import { isInteractive } from "./terminal.ts";

/** The whole command tree. Actions import their work lazily, so that starting stays quick. */
export async function buildCommand(args: string[]): Promise<Command> {
  const parlor = new Command("parlor")
    .description("Small text games and calculators. With no command, pick one from a list.")
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError("Add --help for usage and examples.")
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        ["parlor quiz", "take the DNA quiz"],
        ["parlor rps --opponent computer", "play an opponent that learns"],
        ["parlor resume", "continue your latest game"],
        ["parlor dna revcomp --file reads.fq.gz", "reverse-complement a file"],
      ),
    );

  await addPlayCommand(parlor, args);
  addCastleCommand(parlor);
  addJoinCommand(parlor);
  addSaveCommands(parlor);
  addCalculatorCommands(parlor);
  await addShortForms(parlor, args);

  // Only set for a bare `parlor`: a root action would swallow mistyped commands and their suggestions.
  if (args.length === 0) {
    parlor.action(async () =>
      isInteractive ? (await import("./play/picker.ts")).pickAndPlay() : parlor.outputHelp(),
    );
  }
  return parlor;
}
