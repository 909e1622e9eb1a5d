import { pathToFileURL } from "node:url";
import { createRegistry, type Registry } from "@parlor/core/engine";
import { withProgramFiles } from "@parlor/core/outside";
import { builtInPrograms } from "@parlor/core/programs";

/** The built-in programs, and those in the files that `--program` named. */
export async function loadRegistry(names: string[] = []): Promise<Registry> {
  // Load them all now, because Node caches a failed import: one during a request would fail until a restart.
  await Promise.all(builtInPrograms.map((entry) => entry.load()));

  const files = names.map((name) => ({ name, url: pathToFileURL(name).href }));
  return withProgramFiles(createRegistry(builtInPrograms), files);
}
