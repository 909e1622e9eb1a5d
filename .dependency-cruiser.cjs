// Imports point one way: apps → client → core, and within core, programs → engine and compute.
const CORE = "^packages/core/src";
const TESTS = "\\.test\\.ts$|/test/";

/** Programs and their computations, the class and tool features, and each app's and library's entry. */
const MAY_KNOW_PROGRAMS = [
  "/src/(programs|classroom|classes|tools)/",

  `${CORE}/compute/(dna|stats|crud)/`,
  // The server's threads share this part of their entries.
  "^apps/api/src/registry\\.ts$",
  "/src/(main\\.tsx?|index\\.ts|library-sessions\\.ts)$",
];

/** The server's folders and files, from the top. Each imports only from itself and the rows below it. */
const SERVER_LAYERS = [
  ["main.ts", "compute-worker.ts"],
  ["cli/", "server.ts"],
  ["app.ts"],
  ["join/"],
  ["classes/"],
  ["sessions/", "tools/", "pages/"],
  ["rate-limit/", "compute/"],
  ["http/"],
  ["store/"],
  ["settings.ts", "log.ts", "caller.ts", "entries.ts", "registry.ts"],
].map((row) => row.map((name) => `^apps/api/src/${name}`));

/** @type {(name: string, from: object, to: object) => object} */
const forbid = (name, from, to) => ({ name, severity: "error", from: { pathNot: TESTS, ...from }, to });

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid(
      "shared-code-knows-no-program",
      { path: "^(apps/[^/]+|packages/(core|client))/src/", pathNot: [TESTS, ...MAY_KNOW_PROGRAMS] },
      { path: ["/src/programs/", `${CORE}/compute/(dna|stats|crud)/`] },
    ),
    ...SERVER_LAYERS.flatMap((row, index) =>
      row.map((path) =>
        forbid(
          "server-imports-point-down",
          { path },
          { path: "^apps/api/src/", pathNot: [path, ...SERVER_LAYERS.slice(index + 1).flat()] },
        ),
      ),
    ),
    forbid("imports-resolve", {}, { couldNotResolve: true, pathNot: "^virtual:" }),
    forbid(
      "no-app-imports-another",
      { path: "^apps/([^/]+)/", pathNot: [] },
      { path: "^apps/", pathNot: "^apps/$1/" },
    ),
    forbid("packages-import-no-app", { path: "^packages/" }, { path: "^apps/" }),
    forbid("core-stands-alone", { path: CORE }, { path: "^packages/", pathNot: CORE }),
    forbid(
      "no-node-in-shared-code",
      { path: "^(packages/(core|client)|apps/web)/src" },
      { dependencyTypes: ["core"] },
    ),
    forbid(
      "no-test-code-in-the-product",
      { path: "^(apps/[^/]+|packages/(core|client))/src" },
      { path: `^packages/(harness|e2e|bench)/|^(apps|packages)/.*(${TESTS})` },
    ),
    forbid(
      "engine-knows-no-program",
      { path: `${CORE}/engine/` },
      { path: `${CORE}/(programs|compute|classroom|protocol)/` },
    ),
    forbid(
      "compute-needs-no-engine",
      { path: `${CORE}/compute/` },
      { path: `${CORE}/(engine|programs|classroom|protocol)/` },
    ),
    forbid(
      "no-program-imports-another",
      { path: "/src/programs/([^/]+)/" },
      { path: "/src/programs/", pathNot: "/src/programs/$1/" },
    ),
    forbid(
      "programs-use-the-public-api",
      // The castle's world file reader and its tools are no part of play.
      { path: `${CORE}/programs/([^/]+)/`, pathNot: [TESTS, "/castle/(world|authoring|editing)/"] },
      { path: CORE, pathNot: [`${CORE}/(authoring\\.ts|compute/|programs/$1/)`] },
    ),
  ],
  options: {
    // The examples import Parlor by its name, which resolves only after a build.
    doNotFollow: { path: "node_modules|^examples/" },
    exclude: { path: "^(apps|packages)/[^/]+/(dist|coverage|\\.test-build|bin\\.c?js)" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
