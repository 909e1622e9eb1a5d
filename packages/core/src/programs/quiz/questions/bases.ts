// The parts that are shared by the questions whose answers are bases.
import { type Dice, fail, listed, ok, type Part, quote, type Result } from "../../../authoring.ts";
import { complement } from "../../../compute/dna/index.ts";
import { toColumns } from "../align.ts";
import type { Misconception, QuestionRules } from "./rules.ts";

/** A run can be thousands of bases long. */
const MAX_PIECE_LENGTH = 20;

/** The rules of a question that shows a random strand of DNA, and takes bases for an answer. */
export const BASE_RULES = {
  noun: "strand",
  unit: "base",
  surplus: (given, expected) => given.length - expected.length,
  keys: "ACGT",
  help: [" Spaces and letter case do not matter."],
  draw: (roll, length) => drawBases(roll, length),
  isDrawn: (strand, length) => strand.length === length && /^[ACGT]+$/.test(strand),
  shown: (strand) => strand,
  parse: (text) => parseBases(text, "ACGT"),
  lineUp: ({ shown, expected, given, diagnosis }) =>
    toColumns({ shown: [...shown], expected: [...expected], given: [...given] }, diagnosis),
  mark: (strand) => ({ strand }),
} satisfies Partial<QuestionRules>;

export function drawBases(roll: Dice, length: number, bases = "ACGT"): string {
  return Array.from({ length }, () => bases[roll(0, bases.length - 1)]).join("");
}

export function parseBases(text: string, bases: string, takesDigits = false): Result<string> {
  const allowed = listed([...bases, ...(takesDigits ? ["digits"] : [])], "and");
  if (text === "") return fail("empty_strand", `The answer is blank. Type it using ${allowed}.`);

  const found = new RegExp(`[^${bases}${bases.toLowerCase()}${takesDigits ? "\\d" : ""}\\s]`, "u").exec(text);
  if (!found) return ok(text.replace(/\s/g, "").toUpperCase());

  const position = found.index + 1;
  const why = /u/i.test(found[0]) ? ": U belongs to RNA, and DNA has T in its place" : "";
  const message = `${quote(found[0])} at position ${position} is not allowed${why}. Use only ${allowed}. No points lost.`;
  return fail("invalid_base", message, { position });
}

export function complemented(strand: string): string {
  const paired = complement(strand);
  return paired.ok ? paired.value : strand;
}

export function reversed(strand: string): string {
  return Array.from(strand).reverse().join("");
}

/** Part of a strand, to quote in an explanation. */
export function piece(text: string): Part {
  return { strand: shortened(text) };
}

export function shortened(text: string): string {
  return text.length > MAX_PIECE_LENGTH ? `${text.slice(0, MAX_PIECE_LENGTH)}…` : text;
}

export const COPIED: Misconception = {
  fits: (strand, given) => given === strand,
  description: "copied the strand unchanged",
  lesson: "You copied the strand without changing it.",
};

export const REVERSE_COMPLEMENTED: Misconception = {
  fits: (strand, given) => given === complemented(reversed(strand)),
  description: "both reversed and complemented",
  lesson: "You both reversed and complemented it. The question asks for just one of the two.",
};

export const WRONG_PAIRS: Misconception = {
  fits: hasWrongPairs,
  description: "paired the wrong bases",
  lesson: "You kept to one pairing, but not the right one. A and T swap, and so do C and G.",
};

/** Whether each base always gets the same partner, and two or more partners are wrong: ACCACAGA for GTTGTGAG. */
function hasWrongPairs(strand: string, given: string, expected: string): boolean {
  if (given.length !== strand.length) return false;
  const partners = new Map<string, string>();
  let wrong = 0;
  for (const [index, base] of Array.from(strand).entries()) {
    const partner = given.charAt(index);
    if ((partners.get(base) ?? partner) !== partner) return false;
    partners.set(base, partner);
    if (partner !== expected[index]) wrong++;
  }
  // Two bases may share a partner, but one letter for all of them, as in AAAAAAAA, is not a pairing.
  const letters = new Set(partners.values()).size;
  const shared = partners.size - letters;
  return wrong >= 2 && (shared === 0 || (shared === 1 && letters > 1));
}
