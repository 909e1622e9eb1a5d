export { complementBothWays, describeComplemented } from "./both-ways.ts";
export {
  ALPHABETS,
  type Alphabet,
  complement,
  reverse,
  reverseComplement,
  type StrandOptions,
} from "./complement.ts";
export { unlabelled } from "./ends.ts";
export {
  aminoAcidName,
  aminoAcidOf,
  CODON_ROWS,
  CODONS,
  RNA_BASES,
  START_CODON,
  THREE_LETTER_CODES,
} from "./genetic-code.ts";
export { OPERATIONS } from "./reader/operations.ts";
export { compress, compressRuns, expand } from "./runs.ts";
export { type TranscribeOptions, transcribe, withUracil } from "./transcribe.ts";
export { type TranslateOptions, translate } from "./translate.ts";
