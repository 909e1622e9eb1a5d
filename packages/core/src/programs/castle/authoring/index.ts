// Tools for authors. Play never imports them.
export { BUILT_IN_WORLD } from "../built-in.ts";
export { parseWorld } from "../world/read.ts";
export { checkWorld, type Report, verdictOn } from "./check.ts";
export { toMermaid } from "./mermaid.ts";
export { STARTER_WORLD } from "./starter.ts";
