// Where the server's entry files are. The bundle puts them all in one folder.
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

/** The path of an entry, given as its place in the source with no extension. */
export function entryPath(name: string): string {
  const isSource = import.meta.url.endsWith(".ts");
  return fileURLToPath(new URL(isSource ? `${name}.ts` : `${basename(name)}.js`, import.meta.url));
}
