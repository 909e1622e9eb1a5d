// All base pairings are defined here. The exercise requires that no dictionary is used.
import { fail, ok, type Refusal, type Result } from "../../result.ts";
import { quote } from "../../text/printable.ts";

export const ALPHABETS = ["acgt", "iupac", "rna"] as const;

/** `iupac` adds the ambiguity codes, N, the mask X and gaps to `acgt`. `rna` is `iupac` with U for T. */
export type Alphabet = (typeof ALPHABETS)[number];

export interface StrandOptions {
  /** `acgt`, unless given. */
  alphabet?: Alphabet | undefined;
}

// A letter pairs with the one at the same place in the other string.
const CODES = "RYSWKMBDHVNXryswkmbdhvnx-.";
const PAIRS = "YRSWMKVHDBNXyrswmkvhdbnx-.";

/** An alphabet's letters, their complements in the same order, and its name in messages. */
export function pairing(alphabet: Alphabet): [letters: string, partners: string, name: string] {
  switch (alphabet) {
    case "acgt":
      return ["ACGTacgt", "TGCAtgca", "A, C, G or T"];
    case "iupac":
      return [`ACGTacgt${CODES}`, `TGCAtgca${PAIRS}`, "a DNA base or IUPAC code"];
    case "rna":
      return [`ACGUacgu${CODES}`, `UGCAugca${PAIRS}`, "an RNA base or IUPAC code"];
    default:
      throw new RangeError(`There is no alphabet ${quote(String(alphabet))}.`);
  }
}

/**
 * Swaps A with T, and C with G. Letter case is kept.
 *
 * @example
 * complement("ACTG"); // { ok: true, value: "TGAC" }
 */
export function complement(strand: string, { alphabet = "acgt" }: StrandOptions = {}): Result<string> {
  const refusal = checkStrand(strand, alphabet);
  if (refusal) return refusal;

  const [letters, partners] = pairing(alphabet);
  return ok(
    buildStrand(strand.length, (index) => partners.charCodeAt(letters.indexOf(strand.charAt(index)))),
  );
}

/**
 * Writes the bases in the opposite order.
 *
 * @example
 * reverse("AATCG"); // { ok: true, value: "GCTAA" }
 */
export function reverse(strand: string, { alphabet = "acgt" }: StrandOptions = {}): Result<string> {
  return checkStrand(strand, alphabet) ?? ok(backwards(strand));
}

/**
 * The opposite strand, read in its own direction.
 *
 * @example
 * reverseComplement("ACTG"); // { ok: true, value: "CAGT" }
 * reverseComplement("ACUN", { alphabet: "rna" }); // { ok: true, value: "NAGU" }
 */
export function reverseComplement(strand: string, options?: StrandOptions): Result<string> {
  const paired = complement(strand, options);
  return paired.ok ? ok(backwards(paired.value)) : paired;
}

/** The refusal for a strand that is empty, or has a letter outside the alphabet. */
export function checkStrand(strand: string, alphabet: Alphabet): Refusal | undefined {
  const [letters] = pairing(alphabet);
  if (strand === "") return fail("empty_strand", "The strand is empty. Give some bases, such as ACTG.");

  for (let index = 0; index < strand.length; index++) {
    if (!letters.includes(strand.charAt(index)))
      return invalidLetter(strand.slice(index), index + 1, alphabet);
  }
  return undefined;
}

/** The refusal for the first character of `text`. */
export function invalidLetter(text: string, position: number, alphabet: Alphabet): Refusal {
  const [letter = ""] = text;
  const [, , name] = pairing(alphabet);
  return fail("invalid_base", `${shown(letter)} at position ${position} is not ${name}.`, { position });
}

/** Quotes a letter, or names it if it is invisible, as some copied from web pages are. */
function shown(letter: string): string {
  if (!/\p{Default_Ignorable_Code_Point}/u.test(letter)) return quote(letter);

  const code = (letter.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
  return `${letter === "\u200b" ? "A zero-width space" : "An invisible character"} (U+${code})`;
}

function backwards(strand: string): string {
  return buildStrand(strand.length, (index) => strand.charCodeAt(strand.length - 1 - index));
}

const decoder = new TextDecoder();

/** Builds a string from bytes. Concatenating single letters would take about 30 bytes of memory each. */
function buildStrand(length: number, codeAt: (index: number) => number): string {
  const codes = new Uint8Array(length);
  for (let index = 0; index < length; index++) codes[index] = codeAt(index);
  return decoder.decode(codes);
}
