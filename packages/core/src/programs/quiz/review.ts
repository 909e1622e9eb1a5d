// Counts a player's answers, for their own review and for their teacher's results.

import { DIAGNOSES, type Diagnosis, isSlip } from "./diagnose.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import {
  type ByQuestion,
  byQuestion,
  namesOf,
  QUESTION_TYPES,
  type QuestionType,
} from "./questions/index.ts";

export interface AnswerTotals {
  attempts: number;
  right: number;
}

/** The answers so far, by question, with a count of each mistake. It is immutable. */
export type AnswerCounts = Record<
  QuestionType,
  AnswerTotals & { diagnoses: Partial<Record<Diagnosis, number>> }
>;

export interface Review {
  questions: ByQuestion<AnswerTotals>;
  /** The commonest across all questions, and the question in which it was made most. Null if there was none. */
  mistake: { question: QuestionType; diagnosis: Diagnosis; times: number } | null;
  /** The one thing to practise next. */
  practice: { question: QuestionType; length: number };
}

/** A player with nothing to practise is offered strands that are longer by this much. */
const LONGER_BY = 4;

export const NO_ANSWERS: AnswerCounts = byQuestion(() => ({ attempts: 0, right: 0, diagnoses: {} }));

export function countAnswer(
  counts: AnswerCounts,
  { question, diagnosis }: { question: QuestionType; diagnosis: Diagnosis | null },
): AnswerCounts {
  const { attempts, right, diagnoses } = counts[question];
  const counted = diagnosis
    ? {
        attempts: attempts + 1,
        right,
        diagnoses: { ...diagnoses, [diagnosis]: (diagnoses[diagnosis] ?? 0) + 1 },
      }
    : { attempts: attempts + 1, right: right + 1, diagnoses };
  return { ...counts, [question]: counted };
}

export function totalsOf(counts: AnswerCounts, offered: readonly QuestionType[]): ByQuestion<AnswerTotals> {
  return byQuestion((type) => ({ attempts: counts[type].attempts, right: counts[type].right }), offered);
}

/** How often a player made a mistake, under any of its names, in some questions. */
export function timesMade(
  counts: AnswerCounts,
  diagnosis: Diagnosis,
  questions: readonly QuestionType[],
): number {
  return sum(
    questions.flatMap((type) => namesOf(diagnosis).map((name) => counts[type].diagnoses[name] ?? 0)),
  );
}

export interface CommonestMistake {
  diagnosis: Diagnosis;
  /** The question in which it was made most. */
  question: QuestionType;
  /** How many players made it, and how many times in all, in any question. */
  players: number;
  times: number;
}

/**
 * The mistake that most players made, and then the one made most often, across all questions.
 * A tie goes to a named misconception rather than a slip, and then to the question answered worst.
 */
export function commonestMistake(everyone: readonly AnswerCounts[]): CommonestMistake | null {
  const accuracy = byQuestion(
    (type) =>
      sum(everyone.map((counts) => counts[type].right)) /
      sum(everyone.map((counts) => counts[type].attempts)),
  );

  function frequency(
    diagnosis: Diagnosis,
    questions: readonly QuestionType[],
  ): { players: number; times: number } {
    const each = everyone.map((counts) => timesMade(counts, diagnosis, questions));
    return { players: each.filter(Boolean).length, times: sum(each) };
  }

  function first(mistakes: CommonestMistake[]): CommonestMistake[] {
    return mistakes
      .sort(
        (a, b) =>
          b.players - a.players ||
          b.times - a.times ||
          Number(isSlip(a.diagnosis)) - Number(isSlip(b.diagnosis)) ||
          accuracy[a.question] - accuracy[b.question],
      )
      .slice(0, 1);
  }

  const made = QUESTION_TYPES.flatMap((question) =>
    DIAGNOSES.filter((diagnosis) => everyone.some((counts) => counts[question].diagnoses[diagnosis])).map(
      (diagnosis) => ({ diagnosis, question, ...frequency(diagnosis, [question]) }),
    ),
  );
  const mistakes = DIAGNOSES.flatMap((name) =>
    first(made.filter(({ diagnosis }) => namesOf(name).includes(diagnosis))),
  ).map((worst) => ({ ...worst, ...frequency(worst.diagnosis, QUESTION_TYPES) }));
  return first(mistakes)[0] ?? null;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Practice goes to the commonest mistake, or else to the question tried least. Null before any answer. */
export function review(
  counts: AnswerCounts,
  offered: readonly QuestionType[],
  length: number,
): Review | null {
  if (QUESTION_TYPES.every((type) => counts[type].attempts === 0)) return null;

  const commonest = commonestMistake([counts]);
  const mistake = commonest && {
    question: commonest.question,
    diagnosis: commonest.diagnosis,
    times: commonest.times,
  };

  const question =
    mistake?.question ??
    offered.reduce((least, type) => (counts[type].attempts < counts[least].attempts ? type : least));
  const isMastered = !mistake && counts[question].attempts > 0;
  const practice = {
    question,
    length: isMastered ? Math.min(length + LONGER_BY, QUIZ_LIMITS.bases) : length,
  };
  return { questions: totalsOf(counts, offered), mistake, practice };
}

/** The options of the quiz that practises a question, and is aimed at a mistake if there is one. */
export function practiceOptions({
  practice: { question, length },
  mistake,
}: {
  practice: Review["practice"];
  mistake: { diagnosis: Diagnosis } | null;
}): Record<string, string> {
  return { questions: question, length: String(length), ...(mistake && { mistake: mistake.diagnosis }) };
}
