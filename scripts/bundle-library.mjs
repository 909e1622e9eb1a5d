// Bundles the library in the current folder: src/index.ts becomes dist/index.js and dist/index.d.ts,
// neither of which imports another package.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  // What a browser can load, Node can too.
  platform: "browser",
  target: "es2023",
  logLevel: "warning",
});

const declarations = dts({
  respectExternal: true,
  tsconfig: "tsconfig.json",
  compilerOptions: { preserveSymlinks: false },
});
const types = await rollup({ input: "src/index.ts", plugins: [declarations] });
const { output } = await types.write({ file: "dist/index.d.ts" });
if (output[0].imports.length > 0) throw new Error(`The published types import ${output[0].imports}.`);
