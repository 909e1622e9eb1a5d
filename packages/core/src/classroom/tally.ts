import type { Turn } from "../engine/index.ts";
import type { Diagnosis, QuestionType, QuizEvent } from "../programs/quiz/index.ts";
import type { Marks } from "./results.ts";

interface QuestionTally extends Marks {
  /** How many answers showed each mistake. */
  diagnoses: Partial<Record<Diagnosis, number>>;
}

/** What one student has done, up to a turn. It is never changed, and does not grow with the turns. */
export interface Tally {
  turn: number;
  name: string | null;
  score: number;
  finished: boolean;
  questions: Record<QuestionType, QuestionTally>;
}

const UNTRIED: QuestionTally = { attempts: 0, right: 0, diagnoses: {} };

export const BLANK_TALLY: Tally = {
  turn: -1,
  name: null,
  score: 0,
  finished: false,
  questions: { complement: UNTRIED, reverse: UNTRIED, compress: UNTRIED, expand: UNTRIED },
};

/** Counts the next turn of a student's quiz. */
export function addTurn(tally: Tally, { turn, events }: Turn): Tally {
  return (events as readonly QuizEvent[]).reduce(addEvent, { ...tally, turn });
}

function addEvent(tally: Tally, event: QuizEvent): Tally {
  if (event.type === "named") return { ...tally, name: event.name };
  if (event.type === "ended") return { ...tally, finished: true };
  if (event.type !== "answered") return tally;

  const { question, correct, diagnosis, score } = event;
  const { attempts, right, diagnoses } = tally.questions[question];
  const counted = {
    attempts: attempts + 1,
    right: correct ? right + 1 : right,
    diagnoses: diagnosis ? { ...diagnoses, [diagnosis]: (diagnoses[diagnosis] ?? 0) + 1 } : diagnoses,
  };
  return { ...tally, score, questions: { ...tally.questions, [question]: counted } };
}
