import type { Diagnosis } from "./diagnose.ts";
import type { QuizEvent } from "./events.ts";
import {
  byQuestion,
  offeredBy,
  QUESTIONS,
  type Question,
  type QuestionType,
  shown,
  shownFor,
  solve,
} from "./questions/index.ts";
import { type AnswerCounts, countAnswer, NO_ANSWERS, type Review, review } from "./review.ts";

export interface Mark {
  right: number;
  total: number;
}

export interface QuizOptions {
  name?: string | undefined;
  length?: number | undefined;
  questions?: QuestionType[] | undefined;
  mistake?: Diagnosis | undefined;
  each?: number | undefined;
  title?: string | undefined;
  homework?: string | undefined;
  site?: string | undefined;
}

export type QuizResult = Extract<QuizEvent, { type: "ended" }>["result"];

export interface QuizState {
  options: QuizOptions;
  /** The questions on the menu, in its order. */
  offered: QuestionType[];
  name: string | null;
  length: number | null;
  score: number;
  /** How many strands of each type have been drawn. */
  drawn: Record<QuestionType, number>;
  question: Question | null;
  answers: AnswerCounts;
  result: QuizResult | null;
}

export function initial(options: QuizOptions): QuizState {
  return {
    options,
    offered: offeredBy(options.questions),
    name: null,
    length: null,
    score: 0,
    drawn: byQuestion(() => 0),
    question: null,
    answers: NO_ANSWERS,
    result: null,
  };
}

export function reviewOf({ answers, offered, length }: QuizState): Review | null {
  return review(answers, offered, length ?? 1);
}

/** The questions that can still be chosen. */
export function remaining({ offered, answers, options: { each } }: QuizState): QuestionType[] {
  return each ? offered.filter((type) => answers[type].attempts < each) : offered;
}

/** With a set amount, how many answers are right out of how many questions. */
export function markOf({ offered, answers, options: { each } }: QuizState): Mark | undefined {
  if (!each) return undefined;
  return { right: offered.reduce((sum, type) => sum + answers[type].right, 0), total: each * offered.length };
}

export function evolve(state: QuizState, event: QuizEvent): QuizState {
  switch (event.type) {
    case "welcomed":
      return state;
    case "named":
      return { ...state, name: event.name };
    case "sized":
      return { ...state, length: event.length };
    case "asked": {
      const drawn = { ...state.drawn, [event.question]: state.drawn[event.question] + 1 };
      return { ...state, drawn, question: { type: event.question, strand: event.strand } };
    }
    case "answered":
      return { ...state, score: event.score, question: null, answers: countAnswer(state.answers, event) };
    case "ended":
      return { ...state, question: null, result: event.result };
  }
}

export function allows(state: QuizState, event: QuizEvent): boolean {
  switch (event.type) {
    case "welcomed":
    case "named":
      return state.name === null;
    case "sized":
      return state.name !== null && state.length === null;
    case "asked":
      return (
        state.question === null &&
        remaining(state).includes(event.question) &&
        state.length !== null &&
        QUESTIONS[event.question].isDrawn(event.strand, state.length)
      );
    case "answered":
      return (
        state.question?.type === event.question &&
        event.expected === solve(state.question) &&
        shownFor(event) === shown(state.question) &&
        event.correct === (event.given === event.expected) &&
        event.correct === (event.diagnosis === null) &&
        event.score === state.score + event.points
      );
    case "ended":
      return (
        event.score === state.score &&
        event.right === markOf(state)?.right &&
        event.total === markOf(state)?.total &&
        (event.result === "completed") === (remaining(state).length === 0)
      );
  }
}
