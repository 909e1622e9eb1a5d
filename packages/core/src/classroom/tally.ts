import type { Turn } from "../engine/index.ts";
import { type AnswerCounts, countAnswer, NO_ANSWERS, type QuizEvent } from "../programs/quiz/index.ts";

/** This many answers show whether a student is improving. */
const LATEST_ANSWERS = 10;

/** One student's totals up to a turn. It is immutable, and its size does not grow with the turns. */
export interface Tally {
  turn: number;
  name: string | null;
  score: number;
  finished: boolean;
  questions: AnswerCounts;
  /** Whether each of the last few answers was right, oldest first. */
  latest: readonly boolean[];
}

export const BLANK_TALLY: Tally = {
  turn: -1,
  name: null,
  score: 0,
  finished: false,
  questions: NO_ANSWERS,
  latest: [],
};

/** Counts the next turn of a student's quiz. */
export function addTurn(tally: Tally, { turn, events }: Turn): Tally {
  return (events as readonly QuizEvent[]).reduce(addEvent, { ...tally, turn });
}

function addEvent(tally: Tally, event: QuizEvent): Tally {
  if (event.type === "named") return { ...tally, name: event.name };
  if (event.type === "ended") return { ...tally, finished: true };
  if (event.type !== "answered") return tally;

  const latest = [...tally.latest, event.correct].slice(-LATEST_ANSWERS);
  return { ...tally, score: event.score, questions: countAnswer(tally.questions, event), latest };
}
