import { type OptionsJsonSchema, optionsJsonSchema, unwrap } from "@parlor/core/engine";
import { usageError } from "../failure.ts";
import type { Suite } from "../suite.ts";

/** A program that is about to be played. One that only a server has is not in the suite. */
export interface Target {
  suite: Suite;
  id: string;
  kind: "game" | "calculator";
  options: OptionsJsonSchema;
}

/** No id has a dot or a slash. */
function isProgramFile(name: string): boolean {
  return /[./\\]/.test(name);
}

/** The program that a command line names: a file, one that is built in, or one that the server lists. */
export async function findTarget(given: Suite, name: string, server?: string): Promise<Target> {
  const isFile = isProgramFile(name);
  if (!isFile && server !== undefined && !given.programs.find(name)) {
    return { suite: given, ...(await (await import("../remote/server.ts")).listedProgram(server, name)) };
  }

  const suite = isFile ? await (await import("./program-files.ts")).withFiles(given, [name]) : given;
  const id = isFile ? (suite.programs.entries.at(-1)?.id ?? name) : name;
  const program = unwrap(await suite.programs.load(id), usageError);
  return { suite, id, kind: program.kind, options: optionsJsonSchema(program) };
}
