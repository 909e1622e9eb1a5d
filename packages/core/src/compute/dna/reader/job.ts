import type { ErrorCode } from "../../../error-codes.ts";
import { fail } from "../../../result.ts";
import { decodeText } from "../../../text/decode.ts";
import { quote } from "../../../text/printable.ts";
import { grouped } from "../../../text/wording.ts";
import { type OptionName, refuse } from "../../input/index.ts";
import { ALPHABETS, type Alphabet, complement, pairing, strayLetter } from "../complement.ts";
import { type Table, tableOf } from "./fast-path.ts";
import type { Operation } from "./operations.ts";
import type { Output } from "./output.ts";

export interface SequenceOptions {
  operation: Operation;
  /** `iupac` for FASTA and FASTQ, and `acgt` for text with no header, unless given. */
  alphabet?: Alphabet | undefined;
  /** Letters to a line, or 0 for no wrapping. Unless given, a FASTA record keeps its first line's width. */
  width?: number | undefined;
  /** Reads text with no header as one strand. */
  join?: boolean | undefined;
  optionName: OptionName;
}

export interface Converted {
  format: "fasta" | "fastq" | "plain";
  records: number;
  notes: string[];
}

/** What a format's reader works with. */
export interface Job extends SequenceOptions {
  alphabet: Alphabet;
  output: Output;
}

/** A place in the input, for a message. */
export interface Place {
  line: number;
  record?: { number: number; header: Uint8Array };
}

export function isBackwards({ operation }: Job): boolean {
  return operation === "revcomp" || operation === "reverse";
}

/** Allows the alphabet's letters, and pairs them if the operation does. */
export function baseTable({ operation, alphabet }: Job): Table {
  const [letters] = pairing(alphabet);
  const paired = complement(letters, { alphabet });
  const isPairing = operation === "complement" || operation === "revcomp";
  return tableOf(letters, isPairing && paired.ok ? paired.value : letters);
}

export function refuseAt(
  { line, record }: Place,
  code: ErrorCode,
  message: string,
  position?: number,
): never {
  const [name = ""] = record ? decodeText(record.header).text.slice(1).trim().split(/\s/) : [];
  const where = record ? `Record ${grouped(record.number)} (${quote(name)}), line` : "Line";
  refuse(fail(code, `${where} ${grouped(line)}: ${message}`, { line, ...(position && { position }) }));
}

/** Refuses the character that `text` begins with, and says which alphabet would take it. */
export function refuseLetter(job: Job, place: Place, text: string, position: number): never {
  const { code, message } = strayLetter(text, position, job.alphabet).error;
  const letter = text.charAt(0);
  const accepting = ALPHABETS.find((alphabet) => pairing(alphabet)[0].includes(letter));

  let advice = "";
  if (accepting) advice = ` To accept it, use ${job.optionName("alphabet", accepting)}.`;
  else if (place.record && /[EFILPQZ*]/i.test(letter)) advice = " No alphabet has it: is this a protein?";
  refuseAt(place, code, message + advice, position);
}

const LONGEST_CHARACTER = 4;

/** The character at an index, which is not always one byte. */
export function characterAt(block: Uint8Array, index: number): string {
  const bytes = block.subarray(index, index + LONGEST_CHARACTER);
  const [character = ""] = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return character === "\ufffd" ? decodeText(bytes.subarray(0, 1)).text : character;
}

/** How many bytes the white space at an index takes, or 0. Pasted text has no-break spaces too. */
export function spaceAt(block: Uint8Array, index: number): number {
  const byte = block[index] as number;
  if (byte === 0x20 || byte === 0x09 || byte === 0xa0) return 1;

  const character = characterAt(block, index);
  return /\s/.test(character) ? new TextEncoder().encode(character).length : 0;
}
