import { pathToFileURL } from "node:url";
import { createRegistry } from "@parlor/core/engine";
import { withProgramFiles } from "@parlor/core/outside";
import { builtInPrograms } from "@parlor/core/programs";
import { CommanderError } from "commander";
import { readSettings } from "./settings.ts";

const EXIT = { success: 0, failure: 1, usage: 2 };

// A closed terminal or log pipe must not stop the games.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

try {
  const settings = readSettings(process.argv.slice(2));
  const { startServer } = await import("./server.ts");
  const files = (settings.program ?? []).map((name) => ({ name, url: pathToFileURL(name).href }));
  const programs = await withProgramFiles(createRegistry(builtInPrograms), files);
  const { greeting, stop } = await startServer(programs, settings);

  // The handlers stay, because under npm one Ctrl-C arrives twice: from the terminal, and passed on.
  const signalled = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  process.stdout.write(greeting);

  await signalled;
  await stop();
  process.exit(EXIT.success);
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.usage;
  } else {
    process.stderr.write(`error: ${(error as Error).message}\n`);
    process.exitCode = EXIT.failure;
  }
}
