export { type Preview, toggleLine } from "./layout/preview.ts";
export { type NumberOptions, parseDelimiter } from "./options.ts";
export { type Numbers, readNumbers, summarizeText } from "./read.ts";
export { parseLines } from "./rows/line-set.ts";
