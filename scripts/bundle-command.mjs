// Bundles the command in the current folder: src/main.ts becomes dist/main.js, or the folder given.
import { rmSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";
rmSync(outdir, { recursive: true, force: true });

await build({
  entryPoints: ["src/main.ts"],
  outdir,
  bundle: true,
  // Lazy imports stay separate files, so a command loads only what it uses.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: ["libsql", "pg-native"],
  // Bundled CommonJS packages call `require`, which ES modules lack.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});
