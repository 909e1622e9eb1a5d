export { type Chunks, joinBytes, LINE_FEED, lineBlocks, peek, readWhole, refuseLine } from "./blocks.ts";
export { LabelDecoder, textChunks } from "./chunks.ts";
export { isContainer, refuseBinary, SIGNATURE_BYTES } from "./file-type.ts";
export { DAMAGED_GZIP, unpacked } from "./gunzip.ts";
