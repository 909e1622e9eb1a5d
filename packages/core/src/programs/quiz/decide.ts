import {
  cleanName,
  fail,
  grouped,
  isInteger,
  listed,
  ok,
  overLimit,
  pick,
  quote,
  type Random,
  type Result,
} from "../../authoring.ts";
import { diagnose } from "./diagnose.ts";
import type { QuizEvent } from "./events.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { menuOf, questionOf } from "./menu.ts";
import {
  drawStrand,
  QUESTIONS,
  type Question,
  shown,
  solve,
  WINNING_SCORE,
  WRONG_ANSWER_POINTS,
} from "./questions/index.ts";
import { evolve, markOf, type QuizState, remaining, reviewOf } from "./state.ts";

export function start(state: QuizState): QuizEvent[] {
  const { name } = state.options;
  return [{ type: "welcomed" }, ...(name === undefined ? [] : introduce(state, name))];
}

export function decide(state: QuizState, { text }: { text: string }, random: Random): Result<QuizEvent[]> {
  if (state.name === null) return ok(introduce(state, text));
  if (state.length === null) return chooseLength(text);
  if (state.question) {
    const answered = answer(state.question, state.score, text);
    if (!answered.ok) return answered;
    const next = evolve(state, answered.value);
    return ok([answered.value, ...(remaining(next).length === 0 ? quit(next) : [])]);
  }

  const menu = menuOf(state);
  const choice = pick(menu, text) ?? menu.find((each) => questionOf(each) === text.toLowerCase());
  if (!choice) {
    const numbers = listed(
      menu.map(({ value }) => value),
      "or",
    );
    return fail(
      "invalid_choice",
      `${quote(text)} is not on the menu. Type ${numbers}, or a question's name.`,
    );
  }

  const question = questionOf(choice);
  if (!question) return ok(quit(state));
  return ok([
    {
      type: "asked",
      question,
      strand: drawStrand(random, question, state.length, state.drawn[question], state.options.mistake),
    },
  ]);
}

export function quit(state: QuizState): QuizEvent[] {
  const { score } = state;
  const review = reviewOf(state);
  const mark = markOf(state);
  const isWon = !mark && score >= WINNING_SCORE;
  const result = remaining(state).length === 0 ? "completed" : isWon ? "won" : "ended";
  return [{ type: "ended", result, score, ...mark, ...(review && { review }) }];
}

function introduce({ options: { length } }: QuizState, name: string): QuizEvent[] {
  const named: QuizEvent = { type: "named", name: cleanName(name) };
  return length === undefined ? [named] : [named, { type: "sized", length }];
}

function chooseLength(text: string): Result<QuizEvent[]> {
  const length = Number(text);
  if (!isInteger(text) || length < 1) {
    return fail(
      "invalid_integer",
      `${quote(text)} is not a length. Type a whole number of 1 or more, such as 8.`,
    );
  }
  if (length > QUIZ_LIMITS.bases)
    return overLimit(`A quiz strand is limited to ${grouped(QUIZ_LIMITS.bases)} bases.`);
  return ok([{ type: "sized", length }]);
}

/** Scores one attempt. */
function answer(question: Question, score: number, text: string): Result<QuizEvent> {
  const rules = QUESTIONS[question.type];
  const expected = solve(question);
  const parsed = rules.parse(text, expected);
  if (!parsed.ok) return parsed;

  const given = parsed.value;
  const correct = given === expected;
  const diagnosis = correct ? null : diagnose(question, given);
  const points = correct ? rules.points : WRONG_ANSWER_POINTS;
  return ok({
    type: "answered",
    question: question.type,
    ...(!rules.strandFromAnswer && { shown: shown(question) }),
    given,
    expected,
    correct,
    diagnosis,
    points,
    score: score + points,
  });
}
