import { begin, digest, step } from "../../engine/index.ts";
import { readSave } from "../../engine/read-save.ts";
import {
  type Homework,
  homeworkOfGame,
  QUESTIONS,
  type QuizEvent,
  type QuizOptions,
  quiz,
} from "../../programs/quiz/index.ts";
import { fail, ok, type Result } from "../../result.ts";
import { answerIn } from "../answers.ts";
import type { UntimedAnswer } from "../results.ts";
import { addTurn, BLANK_TALLY, type Tally } from "../tally.ts";
import { DAMAGED, readHandIn, writeHandIn } from "./hand-in.ts";

export interface MarkedHandIn {
  /** The same for the same work, however it was sent. */
  id: string;
  code: string;
  homework: Homework;
  seed: string;
  /** The name that the teacher gave, which replaces the student's own. */
  renamed: string | null;
  tally: Tally;
  answers: UntimedAnswer[];
}

/** Replays a hand-in's inputs on its seed. */
export function markHandIn(code: string): Result<MarkedHandIn> {
  const handIn = readHandIn(code);
  if (!handIn.ok) return handIn;
  const { homework, seed, name, inputs } = handIn.value;
  const { title, length, questions, each, mistake } = homework;

  let stepped = begin(quiz, { seed, options: { name, length, questions, each, mistake } });
  let tally = BLANK_TALLY;
  const answers: UntimedAnswer[] = [];
  for (const text of [...inputs, undefined]) {
    if (!stepped.ok) return DAMAGED;
    const { snapshot, turn } = stepped.value;
    tally = addTurn(tally, turn);
    const answer = answerIn(turn);
    if (answer) answers.push(answer);
    if (text !== undefined) stepped = step(snapshot, { seat: 0, text });
  }
  const id = digest(JSON.stringify([title, seed, length, questions, name, inputs]));
  return ok({ id, code, homework, seed, renamed: null, tally, answers });
}

/** Returns a `markHandIn` that replays each code only once. */
export function cachedMarker(): typeof markHandIn {
  const marked = new Map<string, Result<MarkedHandIn>>();
  return (code) => {
    const result = marked.get(code) ?? markHandIn(code);
    marked.set(code, result);
    return result;
  };
}

/** The code that hands in a saved quiz. It is checked to be marked as the game was. */
export function handInCode(save: string): Result<string> {
  const loaded = readSave(quiz, save);
  if (!loaded.ok) return loaded;
  const { snapshot, turns } = loaded.value;
  const { seed, setup } = snapshot.origin;
  const { name, length } = quiz.view(snapshot.state, 0);
  if (name === null || length === null)
    return fail(
      "invalid_save",
      "This quiz has no name or strand length yet, so there is nothing to hand in.",
    );

  const homework = homeworkOfGame(seed, { ...(setup as QuizOptions), length });
  const inputs = turns.flatMap(({ input, events }) => shortestInput(events[0] as QuizEvent, input ?? ""));
  const played = JSON.stringify(turns.flatMap((turn) => answerIn(turn)?.shown ?? []));
  // In a save from before version 4, the mistake did not affect the strands.
  for (const mistake of new Set([homework.mistake, undefined])) {
    const code = writeHandIn({ homework: { ...homework, mistake }, seed, name, inputs });
    const marked = markHandIn(code);
    if (!marked.ok) return marked;
    if (JSON.stringify(marked.value.answers.map(({ shown }) => shown)) === played) return ok(code);
  }
  return fail("invalid_save", "This save's strands are not those of its seed, so it cannot be marked.");
}

/** Only choices, answers and quitting affect the result. Each is kept in the shortest form that means the same. */
function shortestInput(event: QuizEvent, typed: string): string[] {
  if (event.type === "asked") return [String(QUESTIONS[event.question].number)];
  if (event.type !== "answered") return event.type === "ended" ? ["quit"] : [];

  const { question, given, expected } = event;
  const meansSame = (text: string): boolean => {
    const parsed = QUESTIONS[question].parse(text, expected);
    return parsed.ok && parsed.value === given;
  };
  return [[given.replaceAll("-", ""), given].find(meansSame) ?? typed];
}
