export { type Chunks, joinBytes, LINE_FEED, lineBlocks, peek } from "./blocks.ts";
export { isContainer, refuseContainer, textChunks } from "./chunks.ts";
export { LabelDecoder } from "./label-decoder.ts";
export { type OptionName, refuseLine } from "./refusal.ts";
