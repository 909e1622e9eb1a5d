import { counted, type Part } from "../../authoring.ts";
import { type Column, isWrong } from "./align.ts";
import { type Diagnosis, wordingOf } from "./diagnose.ts";
import { shortened } from "./questions/bases.ts";
import { QUESTIONS, type QuestionType, shownFor } from "./questions/index.ts";
import type { Phrase } from "./questions/rules.ts";

export interface GradedAnswer {
  question: QuestionType;
  shown?: string | undefined;
  expected: string;
  given: string;
  diagnosis: Diagnosis | null;
}

/** Lines a wrong answer up under the question and the right answer. A column is wrong where the answers differ. */
export function lineUp(answer: GradedAnswer): Column[] {
  return QUESTIONS[answer.question].lineUp({ ...answer, shown: shownFor(answer) });
}

/** What went wrong, then an instance in the student's own letters: "G pairs with C; you wrote A." */
export function explain(answer: GradedAnswer & { diagnosis: Diagnosis }): Part[] {
  const { surplus, explanation, group, mark } = QUESTIONS[answer.question];
  const columns = lineUp(answer);
  const pieces = group?.(columns) ?? columns;
  const wrong = pieces.filter(isWrong);
  // An answer that is too long is illustrated by something extra, and one that is too short by something missing.
  const direction = ({ given, expected }: Column | GradedAnswer): number =>
    Math.sign(surplus(given, expected));
  const example =
    wrong.find(({ isUnread }) => isUnread) ??
    wrong.find((column) => answer.diagnosis === "wrong_length" && direction(column) === direction(answer)) ??
    wrong[0];

  const lesson = [lessonOf(answer, example)].flat();
  if (!example) return lesson;
  const given = mark(shortened(example.given));
  if (example.expected === "") return [...lesson, " You wrote an extra ", given, "."];
  const wrote = example.given === "" ? ["; you left it out."] : ["; you wrote ", given, "."];
  const before = pieces.slice(0, pieces.indexOf(example)).filter(({ expected }) => expected !== "");
  return [...lesson, " ", ...explanation(example, before.length + 1), ...wrote];
}

function lessonOf(answer: GradedAnswer & { diagnosis: Diagnosis }, example: Column | undefined): Phrase {
  const { question, diagnosis, given, expected } = answer;
  if (diagnosis === "wrong_base" && (example?.given === "" || example?.expected === "")) {
    return "Something is missing in one place, and extra in another.";
  }
  const surplus = QUESTIONS[question].surplus(given, expected);
  // A count can be too large to add up exactly.
  if (diagnosis !== "wrong_length" || !Number.isSafeInteger(surplus)) return wordingOf(answer).lesson;
  return `Your answer is ${counted(Math.abs(surplus), QUESTIONS[question].unit)} too ${surplus > 0 ? "long" : "short"}.`;
}
