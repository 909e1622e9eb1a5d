import type { Random } from "../../../authoring.ts";
import { complement } from "./complement.ts";
import { compress } from "./compress.ts";
import { expand } from "./expand.ts";
import { mutation } from "./mutation.ts";
import { replicate } from "./replicate.ts";
import { reverse } from "./reverse.ts";
import type { QuestionRules } from "./rules.ts";
import { transcribe } from "./transcribe.ts";
import { translate } from "./translate.ts";

/** The classroom exercise's questions, which are offered unless others are asked for. */
const USUAL = { complement, reverse, compress, expand };
const ALL = { ...USUAL, transcribe, translate, replicate, mutation };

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

/** Enough to find a strand that is aimed at a mistake, if its length allows one. */
const MAX_DRAWS = 200;

/**
 * The k-th strand of a type. It depends only on the seed, so players with the same seed get the same strands.
 * With a `mistake`, it is one on which that mistake gives a wrong answer.
 */
export function drawStrand(
  random: Random,
  type: QuestionType,
  length: number,
  k: number,
  mistake?: string,
): string {
  const { draw, solve, misconceptions } = QUESTIONS[type];
  const roll = random("strand", type, length, k);
  const held = namesOf(mistake ?? "").flatMap((name) => misconceptions[name] ?? []);
  for (let draws = 1; ; draws++) {
    const strand = draw(roll, length);
    if (draws === MAX_DRAWS || held.every(({ answers }) => !answers(strand).includes(solve(strand))))
      return strand;
  }
}

const SAME_MISCONCEPTIONS = Object.values(QUESTIONS).flatMap(({ misconceptions }) =>
  Object.entries(misconceptions).flatMap(([name, { sameAs }]) => (sameAs ? [[sameAs, name]] : [])),
);

/** Every diagnosis for the misconception that has this one, in a fixed order. */
export function namesOf<Name extends string>(diagnosis: Name): Name[] {
  return (SAME_MISCONCEPTIONS.find((names) => names.includes(diagnosis)) ?? [diagnosis]) as Name[];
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
