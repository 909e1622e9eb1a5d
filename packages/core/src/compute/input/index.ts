export { type Chunks, joinBytes, LINE_FEED, lineBlocks, peek } from "./blocks.ts";
export { textChunks } from "./chunks.ts";
export { isContainer, refuseBinary, SIGNATURE_BYTES } from "./file-type.ts";
export { DAMAGED_GZIP, unpacked } from "./gunzip.ts";
export { LabelDecoder } from "./label-decoder.ts";
export { refuseLine } from "./refusal.ts";
