export { type Chunks, joinBytes, LINE_FEED, lineBlocks, peek } from "./blocks.ts";
export { isContainer, refuseContainer, textChunks } from "./chunks.ts";
export { LabelDecoder } from "./label-decoder.ts";
export { refuseLine } from "./refusal.ts";
