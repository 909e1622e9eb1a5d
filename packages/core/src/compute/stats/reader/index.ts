export { type Note, noteText } from "./notes.ts";
export { formatLines, type NumberOptions, parseDelimiter, parseLines } from "./options.ts";
export type { Preview } from "./preview.ts";
export { type Numbers, readNumbers } from "./read.ts";
export { summarizeText } from "./text.ts";
