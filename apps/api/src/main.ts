import { CommanderError } from "commander";
import { commandLine } from "./cli/command.ts";
import type { Settings } from "./settings.ts";

const EXIT = { success: 0, failure: 1, usage: 2 };

// A closed terminal or log pipe must not stop the games.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

async function serve(settings: Settings): Promise<never> {
  const [{ startServer }, { loadRegistry }] = await Promise.all([
    import("./server.ts"),
    import("./registry.ts"),
  ]);
  const programs = await loadRegistry(settings.program);
  const { greeting, stop } = await startServer(programs, settings);

  // The handlers stay, because under npm one Ctrl-C arrives twice: from the terminal, and passed on.
  const signalled = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
  process.stdout.write(greeting);

  await signalled;
  await stop();
  process.exit(EXIT.success);
}

try {
  await commandLine(serve).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.success : EXIT.usage;
  } else {
    process.stderr.write(`error: ${(error as Error).message}\n`);
    process.exitCode = EXIT.failure;
  }
}
