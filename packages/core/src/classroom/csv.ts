import { stringify } from "csv-stringify/browser/esm/sync";
import { offeredBy, QUESTIONS, WINNING_SCORE } from "../programs/quiz/index.ts";
import type { HandInResult, Results, UntimedAnswer } from "./results.ts";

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

type Scores = Omit<Results, "students"> & { students: HandInResult[] };
type ScoreColumn = [heading: string, cell: (student: HandInResult, results: Scores) => unknown];

/** One row for each student, to open in a spreadsheet. */
export function resultsCsv(results: Scores): string {
  const columns = scoreColumns([results]);
  const rows = results.students.map((student) => columns.map(([, cell]) => cell(student, results)));
  return csvFile([columns.map(([heading]) => heading), ...rows]);
}

/** The scores of several homeworks in one table. A cell is empty where it does not apply. */
export function combinedCsv(homeworks: readonly { title: string; results: Scores }[]): string {
  const columns = scoreColumns(homeworks.map(({ results }) => results));
  const rows = homeworks.flatMap(({ title, results }) =>
    results.students.map((student) => [title, ...columns.map(([, cell]) => cell(student, results))]),
  );
  return csvFile([["Homework", ...columns.map(([heading]) => heading)], ...rows]);
}

function scoreColumns(all: readonly Scores[]): ScoreColumn[] {
  const columns: ScoreColumn[] = [
    ["Name", ({ label }) => label],
    ["Score", ({ score }) => score],
    ["Attempts", ({ attempts }) => attempts],
    ["Right", ({ right }) => right],
  ];
  for (const type of offeredBy(all.flatMap(({ questions }) => questions.map(({ type }) => type)))) {
    for (const figure of ["right", "attempts"] as const)
      columns.push([`${QUESTIONS[type].label} ${figure}`, ({ questions }) => questions[type]?.[figure]]);
  }
  if (all.some(({ total }) => total)) {
    columns.push(
      ["Total", (_, { total }) => total],
      ["Complete", ({ complete }, { total }) => total && complete],
    );
  }
  if (all.some(({ total }) => !total)) {
    columns.push([`Has ${WINNING_SCORE} points`, ({ winning }, { total }) => (total ? null : winning)]);
  }
  columns.push(["Finished", ({ finished }) => finished]);
  if (all.some(({ students }) => students.some(({ sameGameAs }) => sameGameAs))) {
    columns.push(["Same game as", ({ sameGameAs }) => sameGameAs?.join(", ")]);
  }
  return columns;
}

export function csvFile(rows: unknown[][]): string {
  return BYTE_ORDER_MARK + csvLines(rows);
}

/** The first line of the table of answers, whose rows `answerRows` gives a few at a time. */
export function answersHeader(): string {
  return csvFile([ANSWERS_HEADER]);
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
