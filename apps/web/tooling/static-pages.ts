import { readdirSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

/**
 * A static host knows nothing of the app's routes, so the page is copied to each of the fixed ones, with paths that
 * lead back up to the app's folder. Any other address has no known depth, so its copies use paths from the root:
 * `app.html` for a Parlor server, and `404.html`, which most static hosts serve.
 */
export function staticPages(paths: readonly string[]): Plugin {
  return {
    name: "parlor:static-pages",
    async writeBundle({ dir = "" }) {
      const index = await readFile(join(dir, "index.html"), "utf8");
      const from = (folder: string): string => index.replaceAll('="./', `="${folder}`);
      const pages = [
        ["app.html", from("/")],
        // In a sub-folder its script does not load, and this text remains.
        ["404.html", from("/").replace("<body>", "<body><p>There is no such page. Check the link.</p>")],
        ...paths.map((path) => [`${path}/index.html`, from("../".repeat(path.split("/").length))]),
      ] as [string, string][];
      for (const [page, html] of pages) {
        await mkdir(dirname(join(dir, page)), { recursive: true });
        await writeFile(join(dir, page), html);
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
