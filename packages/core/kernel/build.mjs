// Compiles kernel.ts into a TypeScript module. That is committed, so that no bundler needs a plugin and
// nothing needs building before `dev` or the tests. With --check, it fails if the module is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const MODULE = new URL("../src/compute/dna/reader/kernel-binary.ts", import.meta.url);

const source = readFileSync(new URL("kernel.ts", import.meta.url), "utf8");
const { error, stderr, binary } = await asc.compileString(source, {
  enable: ["simd"],
  optimizeLevel: 3,
  runtime: "stub",
  noAssert: true,
});
if (error) throw new Error(stderr.toString());

const text = `// Generated from packages/core/kernel/kernel.ts by build.mjs beside it. Do not edit.
export const KERNEL_BASE64: string =
  "${Buffer.from(binary).toString("base64")}";
`;

if (!process.argv.includes("--check")) writeFileSync(MODULE, text);
else if (readFileSync(MODULE, "utf8") !== text)
  throw new Error("Run `node kernel/build.mjs` in packages/core.");
