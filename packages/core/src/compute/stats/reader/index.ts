export type { ColumnName, NumberOptions } from "./options.ts";
export { readNumbers } from "./read.ts";
export { summarizeText } from "./text.ts";
