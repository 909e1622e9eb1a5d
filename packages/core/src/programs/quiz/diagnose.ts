import {
  type MisconceptionName,
  QUESTIONS,
  type Question,
  type QuestionType,
  solve,
} from "./questions/index.ts";
import type { Wording } from "./questions/rules.ts";

/** These are totalled across questions, so their words suit bases and amino acids alike. */
const SLIPS = {
  wrong_length: {
    description: "gave too long or too short an answer",
    lesson: "Your answer is too long or too short.",
  },
  wrong_base: {
    description: "gave the right length but not the right letters",
    lesson: "The length is right, but some of it is not.",
  },
};

export type Diagnosis = MisconceptionName | keyof typeof SLIPS;

export const DIAGNOSES = [
  ...new Set(Object.values(QUESTIONS).flatMap(({ misconceptions }) => Object.keys(misconceptions))),
  ...Object.keys(SLIPS),
] as Diagnosis[];

/** Whether a diagnosis is a mere slip, rather than a named misconception. */
export function isSlip(diagnosis: Diagnosis): boolean {
  return diagnosis in SLIPS;
}

/** Names the mistake behind a wrong answer. */
export function diagnose(question: Question, given: string): Diagnosis {
  const { misconceptions, surplus } = QUESTIONS[question.type];
  const expected = solve(question);
  const [name] =
    Object.entries(misconceptions).find(([, { answers, fits }]) =>
      fits ? fits(question.strand, given, expected) : answers(question.strand).includes(given),
    ) ?? [];
  return (name as Diagnosis | undefined) ?? (surplus(given, expected) === 0 ? "wrong_base" : "wrong_length");
}

/** The words for a mistake, in a question's own terms if it has any. */
export function wordingOf({
  question,
  diagnosis,
}: {
  question: QuestionType;
  diagnosis: Diagnosis;
}): Wording {
  const named = [QUESTIONS[question], ...Object.values(QUESTIONS)].flatMap(
    ({ misconceptions }) => misconceptions[diagnosis] ?? [],
  );
  return named[0] ?? SLIPS[diagnosis as keyof typeof SLIPS];
}
