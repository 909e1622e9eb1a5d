import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
// By its path, so that Vite compiles it: Node 20 cannot import a package's TypeScript.
import { builtInPrograms } from "../../packages/core/src/programs/index.ts";
import { licenceNotices } from "../../scripts/licences.mjs";
import { scriptBudget } from "./tooling/budget.ts";
import { offlineCopy } from "./tooling/offline-copy.ts";
import { publishedPages } from "./tooling/published-pages.ts";
import { programPages, staticPages } from "./tooling/static-pages.ts";

const LOCAL_SERVER = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

const PAGES = [
  "join",
  "classes",
  "homework",
  ...builtInPrograms.map(({ id }) => `play/${id}`),
  ...programPages(),
];

export default defineConfig({
  // With relative paths, one build works from any folder of any host.
  base: "./",
  plugins: [
    preact({ reactAliasesEnabled: false }),
    staticPages(PAGES),
    publishedPages(),
    licenceNotices(),
    offlineCopy(PAGES, licenceNotices()),
    scriptBudget({
      name: "Opening the quiz",
      modules: ["programs/quiz/index.ts", "programs/quiz/board.tsx"],
      gzippedBytes: 48_000,
    }),
  ],
  // The scan for dependencies does not follow tsconfig.json to Preact's JSX, and it does not look into workers.
  optimizeDeps: {
    entries: ["index.html", "src/**/*worker.ts"],
    rolldownOptions: { transform: { jsx: { importSource: "preact" } } },
  },
  build: {
    // The server's content security policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // By default each shared module gets its own file, which costs a request and compresses badly.
        codeSplitting: {
          groups: [
            { name: "app", tags: ["$initial"] },
            {
              name: "parts",
              test: /(ui.strand|engine.(choices|define|events|option-kinds)|text.name)\.tsx?$|compute.dna.(?!translate)[\w-]+\.ts$/,
            },
            { name: "quiz", test: /core.src.programs.quiz.(?!entry)|quiz.(board|lined-up|viewport)\./ },
          ],
        },
      },
    },
  },
  // As modules, workers can load the workbook reader only for a file that needs it.
  worker: { format: "es", plugins: licenceNotices },
  server: { proxy: { "/api": LOCAL_SERVER, "/programs.json": LOCAL_SERVER } },
});
