export { type Note, noteText } from "./layout/notes.ts";
export type { Preview } from "./layout/preview.ts";
export { formatLines, type NumberOptions, parseDelimiter, parseLines } from "./options.ts";
export { type Numbers, readNumbers } from "./read.ts";
export { summarizeText } from "./text.ts";
