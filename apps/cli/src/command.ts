import manifest from "../../../package.json" with { type: "json" };
import { type Catalog, ParlorCommand, programExamples } from "./catalog.ts";
import { addJoinCommand, addPlayCommand, addProgramCommands } from "./play/commands.ts";
import { addSaveCommands } from "./play/save-commands.ts";
import { addAuthorCommands } from "./publish/commands.ts";
import { isInteractive } from "./terminal.ts";

/** The whole command tree. Actions import their work lazily, so that starting stays quick. */
export async function buildCommand(catalog: Catalog, args: string[]): Promise<ParlorCommand> {
  const parlor = new ParlorCommand("parlor")
    .description("Small text games and calculators. With no command, pick one from a list.")
    .version(manifest.version)
    .enablePositionalOptions()
    .showHelpAfterError("Add --help for usage and examples.")
    .exitOverride()
    .examples(...programExamples(catalog, "parlor"), ["parlor resume", "continue your latest game"]);

  await addPlayCommand(parlor, catalog, args);
  await addProgramCommands(parlor, catalog, args);
  addJoinCommand(parlor, catalog);
  addSaveCommands(parlor, catalog);
  addAuthorCommands(parlor, catalog);

  // Only set for a bare `parlor`: a root action would swallow mistyped commands and their suggestions.
  if (args.length === 0) {
    parlor.action(async () =>
      isInteractive ? (await import("./play/picker.ts")).pickAndPlay(catalog) : parlor.outputHelp(),
    );
  }
  return parlor;
}
