import * as z from "zod/mini";
import { defineProgram, integerOption, type Program, type Prompt, textOption } from "../../engine/index.ts";
import { decide, quit, start } from "./decide.ts";
import { type QuizEvent, quizEventSchema } from "./events.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { type QuestionType, shown } from "./questions.ts";
import { allows, evolve, initial, type QuizOptions, type QuizState } from "./state.ts";
import { describe, HELP, MENU } from "./texts.ts";

export { DIAGNOSES, type Diagnosis } from "./diagnose.ts";
export type { QuizEvent } from "./events.ts";
export { QUIZ_LIMITS } from "./limits.ts";
export { POINTS, QUESTION_TYPES, type QuestionType, WINNING_SCORE } from "./questions.ts";
export { TASKS } from "./texts.ts";

export interface QuizView {
  name: string | null;
  length: number | null;
  score: number;
  question: { type: QuestionType; shown: string } | null;
}

function prompt({ name, length, question }: QuizState): Prompt {
  if (name === null) return { name: "name", kind: "text", text: "What is your name?" };
  if (length === null)
    return { name: "length", kind: "integer", text: "How many bases should a strand have?" };
  if (question) return { name: "answer", kind: "strand", text: "Your answer" };
  return { name: "menu", kind: "choice", text: "Choose a question", choices: MENU };
}

/** The DNA quiz: complement, reverse, compress and expand random strands, for points. */
export const quiz: Program<QuizOptions, QuizView> = defineProgram<
  QuizOptions,
  QuizState,
  QuizEvent,
  QuizView
>({
  id: "quiz",
  version: 1,
  options: z.object({
    name: z.optional(textOption("The player's name")),
    length: z.optional(integerOption("How many bases each strand has", 1, QUIZ_LIMITS.bases)),
  }),
  events: quizEventSchema,
  initial,
  start,
  decide,
  quit,
  evolve,
  allows,
  prompt,
  help: HELP,
  helpTopic: ({ question }) => question?.type,
  view: ({ name, length, score, question }) => ({
    name,
    length,
    score,
    question: question && { type: question.type, shown: shown(question) },
  }),
  outcome: ({ result, score }) => result && { result, score },
  describe,
});
