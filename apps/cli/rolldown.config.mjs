// The terminal app ships as CommonJS, split at its lazy imports. Node's loader for ES modules would add
// a third to the time before the first prompt.

import { defineConfig } from "rolldown";
import { licenceNotices } from "../../scripts/licences.mjs";

const command = defineConfig({
  input: "src/main.ts",
  platform: "node",
  plugins: [licenceNotices()],
  output: {
    dir: "dist",
    cleanDir: true,
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    minify: true,
    // Each file costs a lookup, a read and a compilation, so what every dialogue needs is kept together.
    codeSplitting: {
      groups: [
        { name: "start", tags: ["$initial"] },
        { name: "text", test: /core.src.text.(?!decode)/ },
        {
          name: "dialogue",
          test: /cli.src.play.play\.ts|core.src.engine.(choices|define|marks|option-kinds)\.ts/,
        },
      ],
    },
  },
});

// A bundle of its own, so that it adds nothing to the command's start.
const checker = defineConfig({
  input: "src/publish/check-program.ts",
  platform: "node",
  output: { file: "dist/check-program.cjs", format: "cjs", minify: true },
});

export default [command, checker];
