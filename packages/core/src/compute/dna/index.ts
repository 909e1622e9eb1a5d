export {
  ALPHABETS,
  type Alphabet,
  complement,
  reverse,
  reverseComplement,
  type StrandOptions,
} from "./complement.ts";
export { compress, compressRuns, expand } from "./runs.ts";
