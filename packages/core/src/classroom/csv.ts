import { stringify } from "csv-stringify/browser/esm/sync";
import { offeredBy, QUESTIONS, type QuestionType, WINNING_SCORE } from "../programs/quiz/index.ts";
import type { Results, StudentResult, UntimedAnswer } from "./results.ts";

/** Without a byte-order mark, a spreadsheet reads UTF-8 as the local legacy encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** Some regions' spreadsheets split on semicolons, even inside these quotes, and would begin a cell there. */
const INNER_FORMULA = /[;\t\r\n][\s"]*(?=[=+\-@＝＋－＠])/g;

const ANSWERS_HEADER = [
  "Class",
  "Name",
  "Time (UTC)",
  "Question",
  "Shown",
  "Given",
  "Expected",
  "Correct",
  "Diagnosis",
];

/** One row for each student, to open in a spreadsheet. */
export function resultsCsv({ students, questions }: Results): string {
  const types = questions.map(({ type }) => type);
  return BYTE_ORDER_MARK + csvLines([headerFor(types), ...students.map((student) => row(student, types))]);
}

/** The scores of several homeworks in one table. A question's cells are empty where it was not offered. */
export function combinedCsv(homeworks: readonly { title: string; results: Results }[]): string {
  const types = offeredBy(homeworks.flatMap(({ results }) => results.questions.map(({ type }) => type)));
  const rows = homeworks.flatMap(({ title, results }) =>
    results.students.map((student) => [title, ...row(student, types)]),
  );
  return BYTE_ORDER_MARK + csvLines([["Homework", ...headerFor(types)], ...rows]);
}

function headerFor(types: readonly QuestionType[]): string[] {
  const labels = types.map((type) => QUESTIONS[type].label);
  const byQuestion = labels.flatMap((label) => [`${label} right`, `${label} attempts`]);
  return ["Name", "Score", "Attempts", "Right", ...byQuestion, `Has ${WINNING_SCORE} points`, "Finished"];
}

/** The first line of the table of answers, whose rows `answerRows` gives a few at a time. */
export function answersHeader(): string {
  return BYTE_ORDER_MARK + csvLines([ANSWERS_HEADER]);
}

/** Every row names its class, so that several classes' files can be pasted together and compared. */
export function answerRows(
  title: string,
  label: string,
  answers: readonly (UntimedAnswer & { at?: string })[],
): string {
  return csvLines(
    answers.map(({ at = "", question, shown, given, expected, correct, diagnosis }) => {
      // Spreadsheets read a date and a time with a space between them, but not ISO 8601's T and Z.
      const time = at.slice(0, 19).replace("T", " ");
      return [title, label, time, question, shown, given, expected, correct, diagnosis];
    }),
  );
}

function csvLines(rows: unknown[][]): string {
  return stringify(rows, {
    record_delimiter: "windows",
    quoted_match: ";",
    cast: {
      // Only text is escaped, so that a negative score stays a number.
      string: (value) => ({ value: value.replace(INNER_FORMULA, "$&'"), escape_formulas: true }),
      boolean: (value) => (value ? "yes" : "no"),
    },
  });
}

function row(
  { label, score, attempts, right, questions, winning, finished }: StudentResult,
  types: readonly QuestionType[],
): unknown[] {
  const byType = types.flatMap((type) => [questions[type]?.right, questions[type]?.attempts]);
  return [label, score, attempts, right, ...byType, winning, finished];
}
