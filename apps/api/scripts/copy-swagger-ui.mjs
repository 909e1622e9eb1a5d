// Puts the reference page's files beside the bundle, so that an installed server needs no outside host.
import { cpSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

for (const file of require("../src/pages/swagger-files.json")) {
  cpSync(require.resolve(`swagger-ui-dist/${file}`), `dist/swagger-ui/${file}`);
}
