export { complementBothWays, describeComplemented } from "./both-ways.ts";
export {
  ALPHABETS,
  type Alphabet,
  complement,
  reverse,
  reverseComplement,
  type StrandOptions,
} from "./complement.ts";
export { OPERATIONS } from "./reader/operations.ts";
export { compress, compressRuns, expand } from "./runs.ts";
