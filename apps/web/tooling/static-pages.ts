import { readdirSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

/**
 * A static host knows nothing of the app's routes. So the page is copied to each of the fixed ones, and to
 * 404.html, which most hosts serve for every other.
 */
export function staticPages(paths: readonly string[]): Plugin {
  return {
    name: "parlor:static-pages",

    async writeBundle({ dir = "" }) {
      for (const page of ["404.html", ...paths.map((path) => `${path}/index.html`)]) {
        await mkdir(dirname(join(dir, page)), { recursive: true });
        await copyFile(join(dir, "index.html"), join(dir, page));
      }
    },
  };
}

/** The paths of the programs' own pages: `src/programs/PROGRAM/pages/NAME.tsx` is at `PROGRAM/NAME`. */
export function programPages(): string[] {
  const files = readdirSync(new URL("../src/programs", import.meta.url), {
    recursive: true,
    encoding: "utf8",
  });
  return files.flatMap(
    (file) => /^([\w-]+)[\\/]pages[\\/]([\w-]+)\.tsx$/.exec(file)?.slice(1).join("/") ?? [],
  );
}
