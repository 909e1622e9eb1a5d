export { convertSequences, convertText } from "./convert.ts";
export type { Converted, SequenceOptions } from "./job.ts";
export { OPERATIONS, type Operation } from "./operations.ts";
