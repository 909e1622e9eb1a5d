export type { Converted, SequenceOptions } from "./conversion.ts";
export { convertSequences, convertText } from "./convert.ts";
export { OPERATIONS, type Operation } from "./operations.ts";
