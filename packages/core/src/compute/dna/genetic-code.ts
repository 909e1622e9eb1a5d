// The standard genetic code, which is table 1 at NCBI.

/** The order of the bases in a codon table. */
export const RNA_BASES = "UCAG";
export const START_CODON = "AUG";
export const STOP = "*";

/** Each codon's one-letter code, from UUU to GGG. */
const AMINO_ACIDS = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG";

/** The three-letter code for each one-letter code. */
export const THREE_LETTER_CODES: ReadonlyMap<string, string> = new Map(
  "Ala Arg Asn Asp Cys Gln Glu Gly His Ile Leu Lys Met Phe Pro Ser Thr Trp Tyr Val Stop"
    .split(" ")
    .map((name, index) => ["ARNDCQEGHILKMFPSTWYV*".charAt(index), name]),
);

/** A codon's three-letter code, or "Stop". */
export function aminoAcidName(codon: string): string {
  return THREE_LETTER_CODES.get(aminoAcidOf(codon)) as string;
}

/** All 64, in the order of a codon table. */
export const CODONS: readonly string[] = Array.from(AMINO_ACIDS, (_, index) =>
  [index >> 4, (index >> 2) & 3, index & 3].map((place) => RNA_BASES[place]).join(""),
);

/** The usual layout: a block of four rows for each first base, a column for each second, and a row for each third. */
export const CODON_ROWS: readonly string[][] = [...RNA_BASES].flatMap((first) =>
  [...RNA_BASES].map((third) => [...RNA_BASES].map((second) => first + second + third)),
);

/** The one-letter code for one of `CODONS`. */
export function aminoAcidOf(codon: string): string {
  return AMINO_ACIDS.charAt(CODONS.indexOf(codon));
}
