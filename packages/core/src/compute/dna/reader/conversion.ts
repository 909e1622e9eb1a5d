import type { LabelDecoder } from "../../input/index.ts";
import type { Alphabet } from "../complement.ts";
import type { Shortfall, TranslateOptions } from "../translate.ts";
import type { Operation } from "./operations.ts";
import type { Output } from "./output.ts";
import type { Workspace } from "./workspace.ts";

export type Format = "fasta" | "fastq" | "plain";

export interface SequenceOptions extends TranslateOptions {
  operation: Operation;
  /** For `transcribe`: the input is the template strand. Bare letters run from 3′, and all else as it is labelled. */
  template?: boolean | undefined;
  /** `iupac` for FASTA, FASTQ and translation, and otherwise `acgt`, unless given. */
  alphabet?: Alphabet | undefined;
  /** Letters to a line, or 0 for no wrapping. Unless given, a FASTA record keeps its first line's width. */
  width?: number | undefined;
  /** Reads text with no header as one strand. */
  join?: boolean | undefined;
  /** Reads text with no header as one strand a line, even if it looks wrapped. */
  eachLine?: boolean | undefined;
  /** The format of earlier inputs to the same output. A different format is refused. */
  after?: Format | undefined;
}

export interface Converted {
  format: Format;
  records: number;
  notes: string[];
  /** The first strand's length and first bases, in input order, and complemented if the operation complements. */
  first: { bases: string; length: number } | undefined;
}

/** The options, buffers and running results of one input's conversion. */
export interface Conversion extends SequenceOptions, Converted {
  alphabet: Alphabet;
  isBackwards: boolean;
  /** The end that strands with no labels were taken to run from. */
  assumedEnd: string | undefined;
  /** The start of the input, from which the format was detected. */
  opening: string;
  commentLines: number;
  /** How many strands fell short in each way, when translated. */
  shortfalls: Partial<Record<Shortfall, number>>;
  labels: LabelDecoder;
  workspace: Workspace;
  output: Output;
}
