// Amino acids as a student writes them. An answer is stored in three-letter codes, as in Met-Pro.
import { fail, ok, quote, type Result } from "../../../authoring.ts";
import { aminoAcidOf, THREE_LETTER_CODES } from "../../../compute/dna/index.ts";

export const STOP = "Stop";

const NAMES = [...THREE_LETTER_CODES.values()];
const BY_CAPITALS = new Map([
  ...THREE_LETTER_CODES,
  ...NAMES.map((name) => [name.toUpperCase(), name] as const),
]);
const THREE_LETTERS = /STOP|\*|.{1,3}/g;
const ONE_LETTER = /STOP|./g;
const HOW = "Type codes such as Met-Pro, or MP.";

/** A codon's three-letter code, or "Stop". */
export function nameOf(codon: string): string {
  return THREE_LETTER_CODES.get(aminoAcidOf(codon)) as string;
}

/** A chain as it is stored. A closing Stop is dropped, unless there is nothing else. */
export function chain(names: readonly string[]): string {
  return (names.length > 1 && names.at(-1) === STOP ? names.slice(0, -1) : names).join("-");
}

/** Text that fits both notations, such as "Met", is right if either reading is, and otherwise has three-letter codes. */
export function parseChain(text: string, expected: string): Result<string> {
  const words = text.toUpperCase().match(/[^\s,‐‑–—-]+/g);
  if (!words) return fail("empty_strand", `The answer is blank. ${HOW}`);

  const [long, short] = [THREE_LETTERS, ONE_LETTER].map((pattern) => {
    const codes = words.flatMap((word) => word.match(pattern) ?? []);
    const unknown = codes.find(
      (code) => !BY_CAPITALS.has(code) || (pattern === THREE_LETTERS && /^\w$/.test(code)),
    );
    return { unknown, given: chain(codes.map((code) => BY_CAPITALS.get(code) ?? "")) };
  }) as [Reading, Reading];

  if (short.unknown === undefined && short.given === expected) return ok(expected);
  if (long.unknown === undefined) return ok(long.given);
  // "Met-Lis" has a misspelt code, although each of its letters is a code too.
  const isMeantLong = words.length > 1 && words.some((word) => word.length === 3 && BY_CAPITALS.has(word));
  if (short.unknown === undefined && !isMeantLong) return ok(short.given);
  const unknown = (isMeantLong ? long.unknown : short.unknown) ?? "";
  return fail(
    "invalid_input",
    `${quote(unknown)} is not the code of an amino acid here. ${HOW} No points lost.`,
  );
}

interface Reading {
  /** The first piece of the text that is no code in this notation. */
  unknown: string | undefined;
  given: string;
}
