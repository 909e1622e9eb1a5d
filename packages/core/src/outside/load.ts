import { createRegistry, type ProgramEntry, type Registry } from "../engine/registry.ts";
import { describeThrown, ProgramFault } from "./fault.ts";
import { AUTHORING_SPECIFIER, authoringUrl, moduleUrl, programIn } from "./module.ts";

/** A program's module, as named on the command line. */
export interface ProgramFile {
  name: string;
  url: string;
}

/** A registry with each file's program added, guarded. The first file at fault throws a `ProgramFault`. */
export async function withProgramFiles(registry: Registry, files: readonly ProgramFile[]): Promise<Registry> {
  if (files.length > 0) resolveAuthoring();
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

/** Core is compiled without Node's types, and only this file needs Node's own modules. */
interface NodeProcess {
  execPath: string;
  getBuiltinModule(name: "module"): { register(url: string): void; registerHooks?(hooks: object): void };
  getBuiltinModule(name: "child_process"): { spawnSync(file: string, args: string[]): { stderr: unknown } };
  getBuiltinModule(name: "url"): { fileURLToPath(url: string): string };
}
declare const process: NodeProcess;

/** Makes Node resolve `parlor/program` to this very copy of Parlor. */
function resolveAuthoring(): void {
  const { register, registerHooks } = process.getBuiltinModule("module");
  const url = authoringUrl();
  const resolve = (specifier: string, _: unknown, next: (specifier: string) => unknown): unknown =>
    next(specifier === AUTHORING_SPECIFIER ? url : specifier);
  // Node 20 has only `register`, which takes its hook as a module, and later releases deprecate it.
  const hook = `(name, _, next) => next(name === "${AUTHORING_SPECIFIER}" ? ${JSON.stringify(url)} : name)`;
  if (registerHooks) registerHooks({ resolve });
  else register(moduleUrl(`export const resolve = ${hook};`));
}

async function loadEntry({ name, url }: ProgramFile): Promise<ProgramEntry> {
  const module = await import(/* @vite-ignore */ url).catch((thrown) => {
    throw new ProgramFault(name, whyNotLoaded(thrown, url), thrown);
  });

  const program = programIn(module, name);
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
  const advice = url ? "" : "\nInstall what it imports in the project that holds it.";
  return `${(thrown as Error).message}${advice}`;
}

/** A module's syntax error carries no line, but `node --check` prints the file and line, its text, and a caret. */
export function placeOfSyntaxError(url: string): string {
  const { spawnSync } = process.getBuiltinModule("child_process");
  const { fileURLToPath } = process.getBuiltinModule("url");
  const { stderr } = spawnSync(process.execPath, ["--check", fileURLToPath(url)]);
  const [place] = /^.*:\d+\r?\n.*\n.*/m.exec(String(stderr)) ?? [];
  return place ? `\n${place.trimEnd()}` : "";
}
