import { createRegistry } from "@parlor/core/engine";
import { builtInPrograms } from "@parlor/core/programs";
import { CommanderError } from "commander";
import { buildCommand } from "./command.ts";
import { CommandError, EXIT, errorMessage } from "./failure.ts";
import { extensions } from "./programs/index.ts";
import { printError } from "./terminal.ts";

/** The error boundary: every failure gives one line and an exit code, never a stack trace. */
function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.usage;
    return;
  }
  printError(errorMessage(error));
  process.exitCode = error instanceof CommandError ? error.exitCode : EXIT.failure;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A closed pipe, as from `head`, is not a failure.
  if (error.code !== "EPIPE") report(new CommandError(`Cannot write the output: ${errorMessage(error)}.`));
  process.exit();
});
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});

const args = process.argv.slice(2);
buildCommand({ programs: createRegistry(builtInPrograms), extensions }, args)
  .then((command) => command.parseAsync(args, { from: "user" }))
  .catch(report);
