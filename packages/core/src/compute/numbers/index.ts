export type { ColumnName, NumberOptions } from "./options.ts";
export { type Numbers, readNumbers } from "./read.ts";
