import { defineProgram, integerOption, type Program, type Prompt, textOption } from "../../authoring.ts";
import { counted } from "../../text/wording.ts";
import { decide, quit, start } from "./decide.ts";
import { about } from "./entry.ts";
import { events } from "./events.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { type QuestionType, shown } from "./questions.ts";
import { allows, evolve, initial, type QuizOptions, type QuizState } from "./state.ts";
import { describe, HELP, MENU, type QuizNarration } from "./texts.ts";

export { DIAGNOSES, type Diagnosis } from "./diagnose.ts";
export type { QuizEvent } from "./events.ts";
export { QUIZ_LIMITS } from "./limits.ts";
export { POINTS, QUESTION_TYPES, type QuestionType, WINNING_SCORE } from "./questions.ts";
export { type QuizNarration, TASKS } from "./texts.ts";

export interface QuizView {
  name: string | null;
  length: number | null;
  score: number;
  question: { type: QuestionType; shown: string } | null;
}

function prompt({ name, length, question }: QuizState): Prompt {
  if (name === null) return { name: "name", kind: "text", text: "What is your name?", verbatim: true };
  if (length === null)
    return { name: "length", kind: "integer", text: "How many bases should a strand have?" };
  if (question) return { name: "answer", kind: "strand", text: "Your answer" };
  return { name: "menu", kind: "choice", text: "Choose a question", choices: MENU };
}

/** The DNA quiz: complement, reverse, compress and expand random strands, for points. */
export const quiz: Program<QuizOptions, QuizView, QuizNarration> = defineProgram({
  ...about,
  options: {
    name: textOption("The player's name"),
    length: integerOption("How many bases each strand has", { min: 1, max: QUIZ_LIMITS.bases }),
  },
  events,
  initial,
  start,
  decide,
  quit,
  evolve,
  allows,
  prompt,
  help: HELP,
  helpTopic: ({ question }) => question?.type,
  view: ({ name, length, score, question }): QuizView => ({
    name,
    length,
    score,
    question: question && { type: question.type, shown: shown(question) },
  }),
  progress: ({ score }) => counted(score, "point"),
  outcome: ({ result, score }) => result && { result, score },
  describe,
});
