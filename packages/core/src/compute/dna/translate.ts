import { fail, ok, type Refusal, type Result } from "../../result.ts";
import { checkStrand, invalidLetter } from "./complement.ts";
import { aminoAcidOf, CODONS, RNA_BASES, START_CODON, STOP } from "./genetic-code.ts";

export interface TranslateOptions {
  /** Reads from the first AUG up to its stop codon. Otherwise every codon is read, from the first base. */
  fromStart?: boolean | undefined;
}

export const NO_START_CODON: Refusal = fail(
  "no_start_codon",
  "There is no start codon, AUG or ATG, to read from.",
);

/**
 * The amino acids for DNA or RNA, as one-letter codes with `*` for a stop. Bases after the last whole codon are
 * left out. An ambiguous codon gives `X`, unless all its readings agree.
 *
 * @example
 * translate("ATGCCTTAA"); // { ok: true, value: "MP*" }
 * translate("CAUGCCUUAAGGC", { fromStart: true }); // { ok: true, value: "MP" }
 */
export function translate(strand: string, options: TranslateOptions = {}): Result<string> {
  const refusal = checkStrand(strand.replace(/u/gi, "T"), "iupac") ?? checkNoGaps(strand);
  if (refusal) return refusal;
  const bytes = new TextEncoder().encode(strand);
  const { length, shortfall } = translateInPlace(bytes, options);
  return shortfall === "no start" ? NO_START_CODON : ok(new TextDecoder().decode(bytes.subarray(0, length)));
}

/** A hyphen may be a gap, or may stand between codons. */
function checkNoGaps(strand: string): Refusal | undefined {
  const position = strand.search(/[.-]/) + 1;
  return position > 0 ? invalidLetter(strand.slice(position - 1), position, "iupac") : undefined;
}

/** The way in which a strand fell short of whole codons, or of a whole gene. */
export type Shortfall = "leftover" | "no start" | "no stop";

/** Overwrites the start of a checked strand with its amino acids, and says how many there are. */
export function translateInPlace(
  bases: Uint8Array,
  { fromStart }: TranslateOptions,
): { length: number; shortfall: Shortfall | undefined } {
  lookup ??= buildLookup();
  const { sets, aminoAcids, start } = lookup;
  const setAt = (index: number): number => sets[bases[index] as number] as number;
  const keyAt = (index: number): number => (setAt(index) << 8) | (setAt(index + 1) << 4) | setAt(index + 2);
  const last = bases.length - 3;

  let index = 0;
  if (fromStart) {
    while (index <= last && keyAt(index) !== start) index++;
    if (index > last) return { length: 0, shortfall: "no start" };
  }

  let length = 0;
  for (; index <= last; index += 3) {
    const aminoAcid = aminoAcids[keyAt(index)] as number;
    if (fromStart && aminoAcid === STOP.charCodeAt(0)) return { length, shortfall: undefined };
    bases[length++] = aminoAcid;
  }
  return { length, shortfall: fromStart ? "no stop" : index < bases.length ? "leftover" : undefined };
}

/** The IUPAC letter for each set of bases, whose bits are in the order of `RNA_BASES`. A gap is the empty set. */
const LETTERS = "-UCYAWMHGKSBRDVN";

/** `sets` gives each letter's set, and `aminoAcids` the code for three sets packed into 12 bits. */
let lookup: { sets: Uint8Array; aminoAcids: Uint8Array; start: number } | undefined;

function buildLookup(): NonNullable<typeof lookup> {
  const sets = new Uint8Array(128);
  for (const letter of `${LETTERS}TX`) {
    const set = LETTERS.indexOf(letter.replace("T", "U").replace("X", "N"));
    sets[letter.charCodeAt(0)] = sets[letter.toLowerCase().charCodeAt(0)] = set;
  }

  const keyOf = (codon: string): number =>
    Array.from(codon).reduce((key, base) => (key << 4) | (1 << RNA_BASES.indexOf(base)), 0);
  const codons = CODONS.map((codon) => ({ key: keyOf(codon), aminoAcid: aminoAcidOf(codon) }));
  const aminoAcids = Uint8Array.from({ length: 1 << 12 }, (_, packed) => {
    const [first, ...others] = codons.filter(({ key }) => (key & packed) === key);
    const isCertain = first && others.every(({ aminoAcid }) => aminoAcid === first.aminoAcid);
    return (isCertain ? first.aminoAcid : packed === 0 ? "-" : "X").charCodeAt(0);
  });
  return { sets, aminoAcids, start: keyOf(START_CODON) };
}
