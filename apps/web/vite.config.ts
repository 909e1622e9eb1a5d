import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
// By its path, so that Vite compiles it: Node 20 cannot import a package's TypeScript.
import { catalogue } from "../../packages/core/src/programs/catalogue.ts";
import { scriptBudget } from "./tooling/budget.ts";
import { offlineCopy } from "./tooling/offline-copy.ts";
import { staticPages } from "./tooling/static-pages.ts";

const LOCAL_SERVER = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [
    preact({ reactAliasesEnabled: false }),
    staticPages(["join", "classes", ...catalogue.map(({ id }) => `play/${id}`)]),
    offlineCopy(),
    scriptBudget({
      name: "Opening the quiz",
      modules: ["programs/quiz/index.ts", "boards/quiz/board.tsx"],
      gzippedBytes: 40_000,
    }),
  ],
  build: {
    // The server's content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  // As modules, workers can load the CSV parser only for a file that needs it.
  worker: { format: "es" },
  server: { proxy: { "/api": LOCAL_SERVER } },
});
