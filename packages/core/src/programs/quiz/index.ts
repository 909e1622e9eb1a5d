import {
  choiceOption,
  counted,
  defineProgram,
  integerOption,
  listOption,
  type Program,
  type Prompt,
  textOption,
} from "../../authoring.ts";
import { decide, quit, start } from "./decide.ts";
import { DIAGNOSES, type Diagnosis } from "./diagnose.ts";
import { about } from "./entry.ts";
import { events } from "./events.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { HELP, menuOf, menuTopic } from "./menu.ts";
import { type ByQuestion, QUESTION_TYPES, QUESTIONS, type QuestionType, shown } from "./questions/index.ts";
import { type AnswerTotals, type Review, totalsOf } from "./review.ts";
import {
  allows,
  evolve,
  initial,
  type Mark,
  markOf,
  type QuizOptions,
  type QuizState,
  reviewOf,
} from "./state.ts";
import { describe, type QuizNarration } from "./texts.ts";

export { type Column, isWrong } from "./align.ts";
export { DIAGNOSES, type Diagnosis, wordingOf } from "./diagnose.ts";
export { type Diagram, diagramOf } from "./diagram.ts";
export type { QuizEvent } from "./events.ts";
export { explain, type GradedAnswer, lineUp } from "./explain.ts";
export { type Homework, homeworkFragment, homeworkInFragment, homeworkOfGame } from "./homework-link.ts";
export { QUIZ_LIMITS } from "./limits.ts";
export { lesson, questionOf, quitLabel, withEnds } from "./menu.ts";
export {
  type ByQuestion,
  byQuestion,
  drawStrand,
  offeredBy,
  QUESTION_TYPES,
  QUESTIONS,
  type QuestionType,
  shownFor,
  USUAL_TYPES,
  WINNING_SCORE,
} from "./questions/index.ts";
export {
  type AnswerCounts,
  type AnswerTotals,
  commonestMistake,
  countAnswer,
  NO_ANSWERS,
  practiceOptions,
  type Review,
  timesMade,
  totalsOf,
} from "./review.ts";
export type { QuizOptions } from "./state.ts";
export { advice, type QuizNarration, reminder, totalsInWords, verdict } from "./texts.ts";

export interface QuizView {
  name: string | null;
  length: number | null;
  score: number;
  /** The question that waits for an answer. */
  question: { type: QuestionType; shown: string } | null;
  /** The questions on the menu. */
  offered: QuestionType[];
  /** Right answers and attempts so far. */
  questions: ByQuestion<AnswerTotals>;
  /** Null until the end, and if nothing was answered. */
  review: Review | null;
  /** The mistake that this game practises, if it was started with one. */
  mistake: Diagnosis | null;
  /** With a set amount: how many of each question, and how many of them all are right so far. */
  each: number | null;
  mark: Mark | null;
  /** The homework's title, if this game is one. */
  title: string | null;
}

function prompt(state: QuizState): Prompt {
  const { name, length, question, options } = state;
  if (name === null) {
    const text = options.title
      ? "What is your name? Give the one that your teacher knows."
      : "What is your name?";
    return { name: "name", kind: "text", text, verbatim: true };
  }
  if (length === null)
    return { name: "length", kind: "integer", text: "How many bases should a strand have?" };
  if (!question) return { name: "menu", kind: "choice", text: "Choose a question", choices: menuOf(state) };
  const choices = QUESTIONS[question.type].choices?.map((value) => ({ value, label: value }));
  return {
    name: "answer",
    text: "Your answer",
    ...(choices ? { kind: "choice", choices } : { kind: "strand" }),
  };
}

function view(state: QuizState): QuizView {
  const { name, length, score, question, offered, answers, result } = state;
  return {
    name,
    length,
    score,
    question: question && { type: question.type, shown: shown(question) },
    offered,
    questions: totalsOf(answers, offered),
    review: result && reviewOf(state),
    mistake: state.options.mistake ?? null,
    each: state.options.each ?? null,
    mark: markOf(state) ?? null,
    title: state.options.title ?? null,
  };
}

/** The DNA quiz: questions about random strands, for points. */
export const quiz: Program<QuizOptions, QuizView, QuizNarration> = defineProgram({
  ...about,
  // Later versions added questions, diagnoses and optional fields, so earlier events need no upgrade.
  version: 4,
  options: {
    name: textOption("The player's name"),
    length: integerOption("How many bases each strand has", { min: 1, max: QUIZ_LIMITS.bases }),
    questions: listOption("The questions on the menu, which are the first four unless given", {
      values: QUESTION_TYPES,
      max: QUESTION_TYPES.length,
    }),
    mistake: choiceOption(
      "A mistake to practise: every strand is one on which it gives a wrong answer",
      DIAGNOSES,
    ),
    each: integerOption("How many times each question is asked. The last answer then ends the game", {
      min: 1,
      max: QUIZ_LIMITS.each,
    }),
    title: textOption("The title of the homework that this game is handed in for"),
    homework: textOption("That homework's id, from its link"),
    site: textOption("The address of the Parlor at which it is handed in"),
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
  helpTopic: ({ length, question, offered }) =>
    length === null ? undefined : (question?.type ?? menuTopic(offered)),
  view,
  progress: ({ title, name, length, score, mark }) =>
    [
      title,
      name,
      length && counted(length, "base"),
      mark ? `${mark.right} of ${mark.total} right` : counted(score, "point"),
    ]
      .filter(Boolean)
      .join(", "),
  outcome: (state) => state.result && { result: state.result, score: state.score, ...markOf(state) },
  restartFrom: (options, { name, length }) => ({
    ...options,
    // Homework is started from its link, which asks for the name again.
    title: undefined,
    homework: undefined,
    site: undefined,
    name: name ?? undefined,
    length: length ?? undefined,
  }),
  describe,
});
