import { gzipSync } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

export interface Budget {
  name: string;
  /** The ends of the paths of the modules that the page imports on demand as it opens. */
  modules: readonly string[];
  gzippedBytes: number;
}

/** Fails the build if the entry, those modules and their imports exceed the budget. */
export function scriptBudget({ name, modules, gzippedBytes }: Budget): Plugin {
  return {
    name: "parlor:script-budget",

    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === "chunk");
      const holding = (module: string): Rolldown.OutputChunk =>
        chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module))) ??
        this.error(`The budget for ${name} names ${module}, which is not in the build.`);

      const loaded = new Set([...chunks.filter(({ isEntry }) => isEntry), ...modules.map(holding)]);
      // A set's loop also visits what is added on the way.
      for (const { imports } of loaded) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
      }

      const bytes = [...loaded].reduce((total, { code }) => total + gzipSync(code).length, 0);
      const verdict = `${name} loads ${bytes} bytes of gzipped JavaScript. The budget is ${gzippedBytes}.`;
      if (bytes > gzippedBytes) this.error(verdict);
      this.info(verdict);
    },
  };
}
