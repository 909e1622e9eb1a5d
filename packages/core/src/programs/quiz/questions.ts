import type { Random } from "../../authoring.ts";
import { complement, compressRuns } from "../../compute/dna/index.ts";

export const QUESTION_TYPES = ["complement", "reverse", "compress", "expand"] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

export const POINTS: Record<QuestionType, number> = { complement: 2, reverse: 2, compress: 3, expand: 3 };
export const WRONG_ANSWER_POINTS = -1;
export const WINNING_SCORE = 10;

/** `strand` is always the plain bases. For Expand they are the answer, and so a secret. */
export interface Question {
  type: QuestionType;
  strand: string;
}

/** The questions on the menu, in its order and once each, however they were listed. */
export function offeredBy(questions: readonly string[] = QUESTION_TYPES): QuestionType[] {
  return QUESTION_TYPES.filter((type) => questions.includes(type));
}

const BASES = "ACGT";

/** The k-th strand of a type. It depends only on the seed, so players with the same seed get the same strands. */
export function drawStrand(random: Random, type: QuestionType, length: number, k: number): string {
  const roll = random("strand", type, length, k);
  // A strand with no repeated base is its own compressed form, so copying it would be the right answer.
  const needsRun = (type === "compress" || type === "expand") && length >= 2;

  let strand: string;
  do {
    strand = Array.from({ length }, () => BASES[roll(0, BASES.length - 1)]).join("");
  } while (needsRun && compressRuns(strand) === strand);
  return strand;
}

export function shown({ type, strand }: Question): string {
  return type === "expand" ? compressRuns(strand) : strand;
}

export function solve({ type, strand }: Question): string {
  switch (type) {
    case "complement": {
      const paired = complement(strand);
      return paired.ok ? paired.value : strand;
    }
    case "reverse":
      return Array.from(strand).reverse().join("");
    case "compress":
      return compressRuns(strand);
    case "expand":
      return strand;
  }
}

/** Recovers the question from the right answer, because an `answered` event stores only the answer. */
export function shownFor(type: QuestionType, expected: string): string {
  if (type === "expand") return compressRuns(expected);
  if (type !== "compress") return solve({ type, strand: expected });
  return expected.replace(/(\d+)(\D)/g, (_, count: string, letter: string) => letter.repeat(Number(count)));
}
