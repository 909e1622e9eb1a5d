import type { Program } from "../engine/program.ts";
import { createRegistry, type ProgramEntry, type Registry } from "../engine/registry.ts";
import { describeThrown, ProgramFault } from "./fault.ts";
import { guard } from "./guard.ts";

/** A program's module, as named on the command line. */
export interface ProgramFile {
  name: string;
  url: string;
}

/** A registry with each file's program added, guarded. The first file at fault throws a `ProgramFault`. */
export async function withProgramFiles(registry: Registry, files: readonly ProgramFile[]): Promise<Registry> {
  const entries = [...registry.entries];
  for (const file of files) {
    const entry = await loadEntry(file);
    const duplicate = entries.find(({ id }) => id === entry.id);
    if (duplicate)
      throw new ProgramFault(file.name, `the id ${entry.id} is taken by ${duplicate.title}. Choose another.`);
    entries.push(entry);
  }
  return createRegistry(entries);
}

async function loadEntry({ name, url }: ProgramFile): Promise<ProgramEntry> {
  const module = await import(/* @vite-ignore */ url).catch((thrown) => {
    throw new ProgramFault(name, whyNotLoaded(thrown, url), thrown);
  });

  const defined = module.default as Partial<Program> | undefined;
  if (typeof defined?.events?.safeParse !== "function") {
    throw new ProgramFault(name, "its default export must be a program: export default defineProgram({ … })");
  }

  const program = guard(defined as Program, name);
  const { id, title, summary, kind, presets } = program;
  return { id, title, summary, kind, presets, load: async () => program };
}

function whyNotLoaded(thrown: unknown, file: string): string {
  const { code, url } = (thrown ?? {}) as { code?: string; url?: string };
  if (url === file) return "there is no such file.";
  if (code === "ERR_UNKNOWN_FILE_EXTENSION")
    return "this Node cannot run it. Compile it to a .js or .mjs file first.";
  if (thrown instanceof SyntaxError && code === undefined)
    return `loading it threw ${describeThrown(thrown)}${placeOfSyntaxError(file)}`;
  if (code !== "ERR_MODULE_NOT_FOUND") return `loading it threw ${describeThrown(thrown)}`;

  // Node gives a `url` for a missing file, and none for a missing package.
  const advice = url ? "" : "\nInstall what it imports, Parlor included, in the project that holds it.";
  return `${(thrown as Error).message}${advice}`;
}

/** A module's syntax error carries no line, but `node --check` prints the file and line, its text, and a caret. */
function placeOfSyntaxError(url: string): string {
  // Core is compiled without Node's types, and only this function needs Node's own modules.
  const { process } = globalThis as unknown as {
    process: { execPath: string; getBuiltinModule(name: string): unknown };
  };
  const { spawnSync } = process.getBuiltinModule("child_process") as {
    spawnSync(file: string, args: string[]): { stderr: unknown };
  };
  const { fileURLToPath } = process.getBuiltinModule("url") as { fileURLToPath(url: string): string };
  const { stderr } = spawnSync(process.execPath, ["--check", fileURLToPath(url)]);
  const [place] = /^.*:\d+\r?\n.*\n.*/m.exec(String(stderr)) ?? [];
  return place ? `\n${place.trimEnd()}` : "";
}
