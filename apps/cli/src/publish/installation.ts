import { fileURLToPath } from "node:url";

/** A file of Parlor's own, by its path from the package's root. The bundle is in apps/cli/dist. */
export function ownFile(path: string): string {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}
