// Bundles the server into dist, or into the folder given.
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";
rmSync(outdir, { recursive: true, force: true });

await build({
  entryPoints: ["src/main.ts"],
  outdir,
  bundle: true,
  // Lazy imports stay separate files, so the server loads only what it uses.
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

// The reference page's files go beside the bundle, so that an installed server needs no outside host.
const require = createRequire(import.meta.url);
for (const file of require("../src/pages/swagger-files.json")) {
  cpSync(require.resolve(`swagger-ui-dist/${file}`), `${outdir}/swagger-ui/${file}`);
}
