import { type Choice, grouped, type MarkedText, marked, type Part } from "../../authoring.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { POINTS, QUESTION_TYPES, type QuestionType, shown, solve, WINNING_SCORE } from "./questions.ts";
import { byQuestion } from "./review.ts";

/** Each question type's name and task, with a strand to show it on. */
export const TASKS: Record<QuestionType, { label: string; task: string; example: string }> = {
  complement: { label: "Complement", task: "Swap A with T, and C with G", example: "TAGCC" },
  reverse: { label: "Reverse", task: "Write the bases in reverse order", example: "AATCG" },
  compress: {
    label: "Compress",
    task: "Write each run as its count, then its letter. A lone base takes no count",
    example: "CCAAAT",
  },
  expand: { label: "Expand", task: "Write each counted run out in full", example: "CAGGTTT" },
};

/** A question keeps its number whichever others are offered, and so does Quit. */
export function menuOf(offered: readonly QuestionType[]): Choice[] {
  return [
    ...offered.map((type) => ({ value: String(QUESTION_TYPES.indexOf(type) + 1), label: TASKS[type].label })),
    { value: String(QUESTION_TYPES.length + 1), label: "Quit" },
  ];
}

/** The question that a choice on the menu asks for. Quit has none. */
export function questionOf({ value }: Choice): QuestionType | undefined {
  return QUESTION_TYPES[Number(value) - 1];
}

/** Each question's task, with a worked example. */
export const LESSONS: Record<QuestionType, Part[]> = byQuestion((type): Part[] => {
  const question = { type, strand: TASKS[type].example };
  return [
    `${TASKS[type].task}: `,
    { strand: shown(question) },
    " becomes ",
    { strand: solve(question) },
    ".",
  ];
});

export function rules(offered: readonly QuestionType[]): Part[] {
  return [
    ...offered.flatMap((type) => [`\n${TASKS[type].label}, ${POINTS[type]} points. `, ...LESSONS[type]]),
    `\nA wrong answer costs 1 point. Quit with ${WINNING_SCORE} or more to win.`,
  ];
}

/** Each menu has its own help topic, so that help explains only the questions on offer. */
export function menuTopic(offered: readonly QuestionType[]): string {
  return offered.length === QUESTION_TYPES.length ? "menu" : `menu of ${offered.join()}`;
}

/** Each subset of the questions, read from the bits of a number. */
const EVERY_MENU = Array.from({ length: 2 ** QUESTION_TYPES.length - 1 }, (_, index) =>
  QUESTION_TYPES.filter((_, bit) => ((index + 1) >> bit) & 1),
);

export const HELP: Record<string, string | MarkedText> = Object.fromEntries([
  ["length", `Type how many bases each strand should have, from 1 to ${grouped(QUIZ_LIMITS.bases)}. Try 8.`],
  ...EVERY_MENU.map((menu) => [menuTopic(menu), marked("Type a question's number or name.", ...rules(menu))]),
  ...QUESTION_TYPES.map((type) => [type, marked(...LESSONS[type], " Spaces and letter case do not matter.")]),
]);
