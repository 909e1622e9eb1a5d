// A homework's link is the quiz's address, with its settings in the fragment.
import { fail, ok, type Result } from "../../authoring.ts";
import type { Diagnosis } from "./diagnose.ts";
import { offeredBy, type QuestionType } from "./questions/index.ts";
import type { QuizOptions } from "./state.ts";

const START = "#title=";
/** A link that lacks its version was cut short, and might otherwise start a different homework. */
const WHOLE = /#(title=.*)&v=[12]/s;

/** A homework has either an `id` or a `seed`. */
export interface Homework {
  /** Null for a quiz that was handed in without having been set. */
  title: string | null;
  length: number;
  /** In the menu's order. */
  questions: QuestionType[];
  each?: number | undefined;
  mistake?: Diagnosis | undefined;
  /** Each game of a homework that has an id draws its own seed. */
  id?: string | undefined;
  /** Everyone's seed, in a link of version 1. */
  seed?: string | undefined;
}

/** The homework that a game is played for. */
export function homeworkOfGame(seed: string, options: QuizOptions & { length: number }): Homework {
  const { title = null, length, questions, each, mistake, homework: id } = options;
  return { title, length, questions: offeredBy(questions), each, mistake, ...(id ? { id } : { seed }) };
}

export function homeworkFragment({ title, questions, length, each, mistake, id, seed }: Homework): string {
  const fields = {
    title: title ?? "",
    questions: questions.join(),
    length,
    each,
    mistake,
    homework: id,
    seed,
  };
  const given = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, `${value}`]],
  );
  return `#${new URLSearchParams(given)}&v=${id ? 2 : 1}`;
}

/** The quiz's options and any seed, as they would stand in a query. Undefined if the link is not a homework's. */
export function homeworkInFragment(link: string): Result<Record<string, string>> | undefined {
  if (!link.includes(START)) return undefined;
  const [, fields] = WHOLE.exec(link) ?? [];
  if (!fields)
    return fail("invalid_link", "This homework's link is cut short. Copy all of it, or ask for it again.");
  return ok(Object.fromEntries(new URLSearchParams(fields)));
}
