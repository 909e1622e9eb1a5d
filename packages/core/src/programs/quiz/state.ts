import type { QuizEvent } from "./events.ts";
import { type Question, type QuestionType, solve } from "./questions.ts";

export interface QuizOptions {
  name?: string | undefined;
  length?: number | undefined;
}

export interface QuizState {
  options: QuizOptions;
  name: string | null;
  length: number | null;
  score: number;
  /** How many strands of each type have been drawn. */
  drawn: Record<QuestionType, number>;
  question: Question | null;
  result: "won" | "ended" | null;
}

export function initial(options: QuizOptions): QuizState {
  const drawn = { complement: 0, reverse: 0, compress: 0, expand: 0 };
  return { options, name: null, length: null, score: 0, drawn, question: null, result: null };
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
      return { ...state, score: event.score, question: null };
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
      return state.question === null && event.strand.length === state.length;
    case "answered":
      return (
        state.question?.type === event.question &&
        event.expected === solve(state.question) &&
        event.correct === (event.given === event.expected) &&
        event.correct === (event.diagnosis === null) &&
        event.score === state.score + event.points
      );
    case "ended":
      return event.score === state.score;
  }
}
