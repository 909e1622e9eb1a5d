// Tools for authors. Play never imports them.
export { builtInWorld } from "../built-in/index.ts";
export { BUILT_IN_CASTLES } from "../entry.ts";
export type { CheckerProblem, LocatedProblem } from "../world/problems.ts";
export { parseWorld } from "../world/read.ts";
export type { World } from "../world/world.ts";
export { type AnalysedRoom, analyseWorld, type WorldAnalysis } from "./analysis.ts";
export { type CheckerReport, checkWorld, type FileReport, verdictOn } from "./check.ts";
export { toMermaid } from "./mermaid.ts";
export { chanceInWords, routeInWords } from "./routes.ts";
export { STARTER_WORLD } from "./starter.ts";
