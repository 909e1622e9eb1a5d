import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { defineConfig } from "rolldown";
import { licenceNotices } from "../../scripts/licences.mjs";

const require = createRequire(import.meta.url);

/** The reference page's files go beside the bundle, so that an installed server needs no outside host. */
const swaggerFiles = {
  name: "parlor:swagger-files",
  generateBundle() {
    for (const file of require("./src/pages/swagger-files.json")) {
      const source = readFileSync(require.resolve(`swagger-ui-dist/${file}`));
      this.emitFile({ type: "asset", fileName: `swagger-ui/${file}`, source });
    }
  },
};

export default defineConfig({
  input: ["src/main.ts", "src/store/sqlite/sqlite-worker.ts", "src/compute-worker.ts"],
  platform: "node",
  external: ["pg-native"],
  plugins: [swaggerFiles, licenceNotices()],
  transform: { target: "node20.19" },
  output: { dir: "dist", cleanDir: true, format: "esm" },
});
