import { pathToFileURL } from "node:url";
import { withProgramFiles } from "@parlor/core/outside";
import type { Suite } from "../suite.ts";

/** The suite with these files' programs added. Only a command line names code to load: never a save or a link. */
export async function withFiles(suite: Suite, files: readonly string[]): Promise<Suite> {
  const modules = files.map((name) => ({ name, url: pathToFileURL(name).href }));
  return { ...suite, files, programs: await withProgramFiles(suite.programs, modules) };
}
