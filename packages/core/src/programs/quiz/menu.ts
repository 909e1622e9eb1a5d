import { type Choice, grouped, type MarkedText, marked, type Part } from "../../authoring.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { QUESTION_TYPES, QUESTIONS, type QuestionType, USUAL_TYPES } from "./questions/index.ts";
import { type QuizState, remaining } from "./state.ts";

const QUIT = "5";

/** With a set amount, each question says how many of it are done, and leaves the menu when all are. */
export function menuOf(state: QuizState): Choice[] {
  const { each, title } = state.options;
  const questions = remaining(state).map((type) => {
    const { number, label } = QUESTIONS[type];
    return {
      value: String(number),
      label: each ? `${label}, ${state.answers[type].attempts} of ${each}` : label,
    };
  });
  return [...questions, { value: QUIT, label: quitLabel(title) }];
}

export function quitLabel(homeworkTitle: string | null | undefined): string {
  return homeworkTitle ? "Hand in" : "Quit";
}

/** The question that a choice on the menu asks for. Quit has none. */
export function questionOf({ value }: Choice): QuestionType | undefined {
  return QUESTION_TYPES.find((type) => String(QUESTIONS[type].number) === value);
}

/** What a question shows, with each strand between the labels of its ends if it has them. */
export function withEnds(type: QuestionType, shown: string): Part[] {
  const { ends } = QUESTIONS[type];
  const [first = [], second] = shown
    .split(" ")
    .map((strand) => (ends ? [`${ends[0]}-`, { strand }, `-${ends[1]}`] : [{ strand }]));
  return second ? ["\nfrom ", ...first, "\n  to ", ...second] : first;
}

/** A question's task, with a worked example. */
export function lesson(type: QuestionType): Part[] {
  const { task, example, shown, solve, mark, choices } = QUESTIONS[type];
  return [
    ...[task].flat(),
    ": ",
    ...withEnds(type, shown(example)),
    choices ? " is " : " becomes ",
    mark(solve(example)),
    ".",
  ];
}

export function rules(offered: readonly QuestionType[]): Part[] {
  return [
    ...offered.flatMap((type) => [
      `\n${QUESTIONS[type].label}, ${QUESTIONS[type].points} points. `,
      ...lesson(type),
    ]),
    "\nA wrong answer costs 1 point.",
  ];
}

/** Each menu has its own help topic, so that help explains only the questions on offer. */
export function menuTopic(offered: readonly QuestionType[]): string {
  return offered.join() === USUAL_TYPES.join() ? "menu" : `menu of ${offered.join()}`;
}

export const HELP: Record<string, string | MarkedText> = Object.fromEntries([
  ["length", `Type how many bases each strand should have, from 1 to ${grouped(QUIZ_LIMITS.bases)}. Try 8.`],
  ...QUESTION_TYPES.map((type) => [type, marked(...lesson(type), ...QUESTIONS[type].help)]),
]);

// Each menu is a subset of the questions, read from the bits of a number. Its help is written only when asked for.
for (let bits = 1; bits < 2 ** QUESTION_TYPES.length; bits++) {
  const menu = QUESTION_TYPES.filter((_, bit) => (bits >> bit) & 1);
  const get = (): MarkedText => marked("Type a question's number or name.", ...rules(menu));
  Object.defineProperty(HELP, menuTopic(menu), { get, enumerable: true });
}
