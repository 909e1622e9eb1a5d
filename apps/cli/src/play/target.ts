import { type OptionsJsonSchema, optionsJsonSchema, unwrap } from "@parlor/core/engine";
import type { Catalog } from "../catalog.ts";
import { usageError } from "../failure.ts";

/** A program that is about to be played. One that only a server has is not in the catalog. */
export interface Target {
  catalog: Catalog;
  id: string;
  kind: "game" | "calculator";
  options: OptionsJsonSchema;
}

/** No id has a dot or a slash. */
function isProgramFile(name: string): boolean {
  return /[./\\]/.test(name);
}

/** The program that a command line names: a file, one that is built in, or one that the server lists. */
export async function findTarget(given: Catalog, name: string, server?: string): Promise<Target> {
  const isFile = isProgramFile(name);
  if (!isFile && server !== undefined && !given.programs.find(name)) {
    return { catalog: given, ...(await (await import("../remote/server.ts")).listedProgram(server, name)) };
  }

  const catalog = isFile ? await (await import("./program-files.ts")).withFiles(given, [name]) : given;
  const id = isFile ? (catalog.programs.entries.at(-1)?.id ?? name) : name;
  const program = unwrap(await catalog.programs.load(id), usageError);
  return { catalog, id, kind: program.kind, options: optionsJsonSchema(program) };
}
