export { type Chunks, LINE_FEED, lineBlocks, peek } from "./blocks.ts";
export { textChunks } from "./chunks.ts";
export { Labels } from "./labels.ts";
export { attempt, type OptionName, refuse, refuseLine } from "./refusal.ts";
