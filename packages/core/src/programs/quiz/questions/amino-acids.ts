// Amino acids as a student writes them. An answer is stored in three-letter codes, as in Met-Pro.
import { fail, ok, quote, type Result } from "../../../authoring.ts";
import { THREE_LETTER_CODES } from "../../../compute/dna/index.ts";

export const STOP = "Stop";

const BY_LETTER = new Map([...THREE_LETTER_CODES, ["STOP", STOP]]);
const BY_NAME = new Map([...THREE_LETTER_CODES.values()].map((name) => [name.toUpperCase(), name])).set(
  "*",
  STOP,
);
const THREE_LETTERS = /STOP|\*|.{1,3}/g;
const ONE_LETTER = /STOP|./g;
/** Each amino acid's names in full, by its code. */
const FULL_NAMES = {
  Ala: "alanine",
  Arg: "arginine",
  Asn: "asparagine",
  Asp: "aspartate|aspartic[ -]?acid",
  Cys: "cysteine",
  Gln: "glutamine",
  Glu: "glutamate|glutamic[ -]?acid",
  Gly: "glycine",
  His: "histidine",
  Ile: "isoleucine",
  Leu: "leucine",
  Lys: "lysine",
  Met: "methionine",
  Phe: "phenylalanine",
  Pro: "proline",
  Ser: "serine",
  Thr: "threonine",
  Trp: "tryptophan",
  Tyr: "tyrosine",
  Val: "valine",
};
const FULL_NAME = new RegExp(
  Object.values(FULL_NAMES)
    .map((names) => `(${names})`)
    .join("|"),
  "gi",
);
const WORD = /[^\s,()‐‑–—-]+/g;
const HOW = "Type Met-Pro, MP or Methionine-Proline.";

/** A chain as it is stored. A closing Stop is dropped, unless there is nothing else. */
export function chain(names: readonly string[]): string {
  return (names.length > 1 && names.at(-1) === STOP ? names.slice(0, -1) : names).join("-");
}

/** Text that fits both notations, such as "Met", is right if either reading is, and otherwise has three-letter codes. */
export function parseChain(text: string, expected: string): Result<string> {
  const words = text.match(WORD);
  if (!words) return fail("empty_strand", `The answer is blank. ${HOW}`);

  const short = read(words, ONE_LETTER, BY_LETTER);
  const long = read(abbreviated(text).match(WORD) ?? [], THREE_LETTERS, BY_NAME);
  if (short.unknown === undefined && short.given === expected) return ok(expected);
  if (long.unknown === undefined) return ok(long.given);

  // "Met-Lis" and "MetLis" have a misspelt code, although each of their letters is a code too.
  const isMeantLong =
    long.known >= 2 || (long.known === 1 && (words.length > 1 || /^[A-Z][a-z]{2}[A-Z]/.test(text)));
  const unknown = isMeantLong ? long.unknown : short.unknown;
  if (unknown === undefined) return ok(short.given);
  return fail("invalid_input", `${quote(unknown)} cannot be read as amino acids. ${HOW} No points lost.`);
}

function abbreviated(text: string): string {
  return text.replace(FULL_NAME, (_, ...groups) => ` ${Object.keys(FULL_NAMES)[groups.findIndex(Boolean)]} `);
}

interface Reading {
  given: string;
  /** How many amino acids were recognised, and the first word that has anything else in it. */
  known: number;
  unknown: string | undefined;
}

function read(words: string[], pattern: RegExp, codes: ReadonlyMap<string, string>): Reading {
  const namesIn = (word: string): (string | undefined)[] =>
    (word.toUpperCase().match(pattern) ?? []).map((code) => codes.get(code));
  const names = words.flatMap(namesIn).filter((name) => name !== undefined);
  return {
    given: chain(names),
    known: names.filter((name) => name !== STOP).length,
    unknown: words.find((word) => namesIn(word).includes(undefined)),
  };
}
