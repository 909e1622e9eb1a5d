export { type Chunks, joinBytes, LINE_FEED, lineBlocks, peek } from "./blocks.ts";
export { isContainer, refuseContainer, textChunks } from "./chunks.ts";
export { LabelDecoder } from "./label-decoder.ts";
export { attempt, type OptionName, refuse, refuseLine } from "./refusal.ts";
