// Counts a player's answers, for their own review and for their teacher's results.
import { DIAGNOSES, type Diagnosis } from "./diagnose.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { QUESTION_TYPES, type QuestionType } from "./questions.ts";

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
  questions: Record<QuestionType, AnswerTotals>;
  /** The commonest. Null if every answer was right. */
  mistake: { question: QuestionType; diagnosis: Diagnosis; times: number } | null;
  /** The one thing to practise next. */
  practice: { question: QuestionType; length: number };
}

/** A player with nothing to practise is offered strands that are longer by this much. */
const LONGER_BY = 4;

export function byQuestion<Value>(valueFor: (type: QuestionType) => Value): Record<QuestionType, Value> {
  return Object.fromEntries(QUESTION_TYPES.map((type) => [type, valueFor(type)])) as Record<
    QuestionType,
    Value
  >;
}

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

export function totalsOf(counts: AnswerCounts): Record<QuestionType, AnswerTotals> {
  return byQuestion((type) => ({ attempts: counts[type].attempts, right: counts[type].right }));
}

/** Practice goes to the commonest mistake, or else to the question tried least. Null before any answer. */
export function review(
  counts: AnswerCounts,
  offered: readonly QuestionType[],
  length: number,
): Review | null {
  if (QUESTION_TYPES.every((type) => counts[type].attempts === 0)) return null;

  // The sort is stable, so a named misconception wins a tie with a mere slip.
  const [mistake = null] = DIAGNOSES.flatMap((diagnosis) =>
    QUESTION_TYPES.map((question) => ({
      question,
      diagnosis,
      times: counts[question].diagnoses[diagnosis] ?? 0,
    })),
  )
    .filter(({ times }) => times > 0)
    .sort((a, b) => b.times - a.times);

  const question =
    mistake?.question ??
    offered.reduce((least, type) => (counts[type].attempts < counts[least].attempts ? type : least));
  const isMastered = !mistake && counts[question].attempts > 0;
  const practice = {
    question,
    length: isMastered ? Math.min(length + LONGER_BY, QUIZ_LIMITS.bases) : length,
  };
  return { questions: totalsOf(counts), mistake, practice };
}
