// Bundles the library in the current folder. Each source file named becomes a script and its types in
// dist, and none of them imports another package.

import { build } from "rolldown";
import { dts } from "rolldown-plugin-dts";
import { licenceNotices } from "./licences.mjs";

const { output } = await build({
  input: Object.fromEntries(process.argv.slice(2).map((entry) => entry.split("="))),
  // What a browser can load, Node can too.
  platform: "browser",
  plugins: [dts({ tsconfig: "../tsconfig.published.json", eager: true }), licenceNotices()],
  transform: { target: "es2023" },
  checks: { pluginTimings: false },
  output: { dir: "dist", cleanDir: true, format: "esm" },
});

const ours = new Set(output.map(({ fileName }) => fileName));
for (const file of output) {
  const outside = file.type === "chunk" && file.imports.find((name) => !ours.has(name));
  if (outside) throw new Error(`${file.fileName} imports ${outside}.`);

  // A public type that is inferred from a Zod schema would bring all of Zod's types along.
  const isTypes = file.type === "chunk" && file.fileName.endsWith(".d.ts");
  const borrowed = isTypes && Object.keys(file.modules).find((id) => id.includes("node_modules"));
  if (borrowed) throw new Error(`${file.fileName} holds another package's types: ${borrowed}.`);
}
