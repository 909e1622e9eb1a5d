import { pathToFileURL } from "node:url";
import { withProgramFiles } from "@parlor/core/outside";
import type { Catalog } from "../catalog.ts";

/** The catalog with these files' programs added. Only a command line names code to load: never a save or a link. */
export async function withFiles(catalog: Catalog, files: readonly string[]): Promise<Catalog> {
  const modules = files.map((name) => ({ name, url: pathToFileURL(name).href }));
  return { ...catalog, files, programs: await withProgramFiles(catalog.programs, modules) };
}
