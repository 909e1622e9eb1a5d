import type { Random } from "../../../authoring.ts";
import { complement } from "./complement.ts";
import { compress } from "./compress.ts";
import { expand } from "./expand.ts";
import { reverse } from "./reverse.ts";
import type { QuestionRules } from "./rules.ts";
import { transcribe } from "./transcribe.ts";
import { translate } from "./translate.ts";

/** The classroom exercise's questions, which are offered unless others are asked for. */
const USUAL = { complement, reverse, compress, expand };
const ALL = { ...USUAL, transcribe, translate };

export type QuestionType = keyof typeof ALL;
export type MisconceptionName = {
  [Type in QuestionType]: keyof (typeof ALL)[Type]["misconceptions"];
}[QuestionType];

export const QUESTIONS: Record<QuestionType, QuestionRules> = ALL;
export const QUESTION_TYPES = Object.keys(ALL) as QuestionType[];
export const USUAL_TYPES = Object.keys(USUAL) as QuestionType[];

export const WRONG_ANSWER_POINTS = -1;
export const WINNING_SCORE = 10;

export interface Question {
  type: QuestionType;
  strand: string;
}

/** The questions on the menu, in its order and once each, however they were listed. */
export function offeredBy(questions: readonly string[] = USUAL_TYPES): QuestionType[] {
  return QUESTION_TYPES.filter((type) => questions.includes(type));
}

/** A value for each question that is on the menu. */
export type ByQuestion<Value> = { [Type in QuestionType]?: Value | undefined };

export function byQuestion<Value>(
  valueFor: (type: QuestionType) => Value,
  types: readonly QuestionType[] = QUESTION_TYPES,
): Record<QuestionType, Value> {
  return Object.fromEntries(types.map((type) => [type, valueFor(type)])) as Record<QuestionType, Value>;
}

/** The k-th strand of a type. It depends only on the seed, so players with the same seed get the same strands. */
export function drawStrand(random: Random, type: QuestionType, length: number, k: number): string {
  return QUESTIONS[type].draw(random("strand", type, length, k), length);
}

export function shown({ type, strand }: Question): string {
  return QUESTIONS[type].shown(strand);
}

export function solve({ type, strand }: Question): string {
  return QUESTIONS[type].solve(strand);
}

/** What was shown for an answer, which stores it only if it does not follow from the right answer. */
export function shownFor(answer: {
  question: QuestionType;
  expected: string;
  shown?: string | undefined;
}): string {
  return answer.shown ?? QUESTIONS[answer.question].strandFromAnswer?.(answer.expected) ?? "";
}
