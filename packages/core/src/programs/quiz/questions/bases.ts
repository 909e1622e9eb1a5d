// The parts that are shared by the questions whose answers are bases.
import { type Dice, fail, listed, ok, type Part, quote, type Result } from "../../../authoring.ts";
import { complement, unlabelled } from "../../../compute/dna/index.ts";
import { firstDifference, toColumns } from "../align.ts";
import type { Misconception, QuestionRules } from "./rules.ts";

/** A run can be thousands of bases long. */
const MAX_PIECE_LENGTH = 20;

/** The rules of a question that shows a random strand of DNA, and takes bases for an answer. */
export const BASE_RULES = {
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

/** From this length a strand has two As, so that one stray T or U is not taken for a habit. */
const LONG_ENOUGH_FOR_TWO = 4;

/** A strand for which `answersTo` gives answers that all differ. Below `minLength` there is none, and any with A or T will do. */
export function drawTelling(
  roll: Dice,
  length: number,
  minLength: number,
  answersTo: (strand: string) => string[],
): string {
  for (;;) {
    const strand = drawBases(roll, length);
    const answers = answersTo(strand);
    const isTelling = length < minLength ? /[AT]/.test(strand) : new Set(answers).size === answers.length;
    if (isTelling && (length < LONG_ENOUGH_FOR_TWO || /A.*A/.test(strand))) return strand;
  }
}

/** Reads DNA or RNA that is to be written from 5′ to 3′, and may have its ends labelled. */
export function parseLabelled(text: string): Result<string> {
  const found = unlabelled(text, true);
  if (!found.ok) return found;
  const { strand, offset, from } = found.value;
  if (from === "3") return fail("unsupported_format", "Write your answer from its 5′ end. No points lost.");
  // The label becomes spaces, so that a refusal's position counts from the start of what was typed.
  return parseBases(strand.replace(/^(?=.)/, " ".repeat(offset)), "ACGTU");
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

/** A template tag that marks each of its values as bases. */
export function withBases(words: TemplateStringsArray, ...strands: string[]): Part[] {
  return words.flatMap((text, index) => [text, ...strands.slice(index, index + 1).map(piece)]);
}

/** Part of a strand, to quote in an explanation. */
export function piece(text: string): Part {
  return { strand: shortened(text) };
}

export function shortened(text: string): string {
  return text.length > MAX_PIECE_LENGTH ? `${text.slice(0, MAX_PIECE_LENGTH)}…` : text;
}

export const COPIED: Misconception = {
  answers: (strand) => [strand],
  description: "copied the strand unchanged",
  lesson: "You copied the strand without changing it.",
};

export const REVERSE_COMPLEMENTED: Misconception = {
  answers: (strand) => [complemented(reversed(strand))],
  description: "both reversed and complemented",
  lesson: "You both reversed and complemented it. The question asks for just one of the two.",
};

/** The partners of A, C, G and T, in each wrong way of pairing them off. */
const WRONG_PARTNERS = ["GTAC", "CATG", "TCGA", "AGCT"];

export const WRONG_PAIRS = {
  answers: (strand) =>
    WRONG_PARTNERS.map((partners) => strand.replace(/./g, (base) => partners.charAt("ACGT".indexOf(base)))),
  fits: hasWrongPairs,
  description: "paired the wrong bases",
  lesson: withBases`You kept to one pairing, but not the right one. ${"A"} and ${"T"} swap, and so do ${"C"} and ${"G"}.`,
} satisfies Misconception;

/** Whether each base always gets the same partner, and two or more partners are wrong: ACCACAGA for GTTGTGAG. */
function hasWrongPairs(strand: string, given: string, expected: string): boolean {
  if (given.length !== strand.length || isTransposed(given, expected)) return false;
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

/** Whether an answer is right but for two neighbours that have changed places. */
function isTransposed(given: string, expected: string): boolean {
  const at = firstDifference(given, expected);
  return given === expected.slice(0, at) + reversed(expected.slice(at, at + 2)) + expected.slice(at + 2);
}
