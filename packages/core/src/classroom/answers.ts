import type { Turn } from "../engine/index.ts";
import { type QuizEvent, shownFor } from "../programs/quiz/index.ts";
import { CLASS_LIMITS } from "./limits.ts";
import type { StudentAnswer, StudentAnswers, UntimedAnswer } from "./results.ts";

/** The answer in a turn, if there is one. */
export function answerIn({ events }: Turn): UntimedAnswer | undefined {
  const event = (events as readonly QuizEvent[]).find((event) => event.type === "answered");
  if (!event) return undefined;

  const { question, given, expected, correct, diagnosis } = event;

  return { question, shown: shownFor(event), given, expected, correct, diagnosis };
}

/** The page that follows the first `after` of a student's answers. */
export async function pageOfAnswers(
  slices: AsyncIterable<StudentAnswer[]>,
  after: number,
): Promise<StudentAnswers> {
  const answers: StudentAnswer[] = [];
  let passed = 0;
  let letters = 0;
  for await (const slice of slices) {
    for (const answer of slice) {
      if (passed++ < after) continue;

      letters += answer.shown.length + answer.given.length + answer.expected.length;
      const isFull = answers.length === CLASS_LIMITS.pageAnswers || letters > CLASS_LIMITS.pageLetters;
      if (isFull) return { answers, more: true };
      answers.push(answer);
    }
  }
  return { answers, more: false };
}
