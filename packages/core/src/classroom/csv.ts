import { stringify } from "csv-stringify/browser/esm/sync";
import { QUESTION_TYPES, TASKS, WINNING_SCORE } from "../programs/quiz/index.ts";
import type { Results, StudentResult } from "./results.ts";

/** Without it, a spreadsheet reads UTF-8 as its own region's encoding. */
const BYTE_ORDER_MARK = "\ufeff";

const HEADER = [
  "Name",
  "Score",
  "Attempts",
  "Right",
  ...QUESTION_TYPES.flatMap((type) => [`${TASKS[type].label} right`, `${TASKS[type].label} attempts`]),
  `Has ${WINNING_SCORE} points`,
  "Finished",
];

/** One row for each student, to open in a spreadsheet. */
export function resultsCsv({ students }: Results): string {
  const table = stringify([HEADER, ...students.map(row)], {
    record_delimiter: "windows",
    // Some regions' spreadsheets split on semicolons, which could start a cell with a formula.
    quoted_match: ";",
    cast: {
      // Text only: a negative score must stay a number.
      string: (value) => ({ value, escape_formulas: true }),
      boolean: (value) => (value ? "yes" : "no"),
    },
  });
  return BYTE_ORDER_MARK + table;
}

function row({ label, score, attempts, right, questions, winning, finished }: StudentResult): unknown[] {
  const byType = QUESTION_TYPES.flatMap((type) => [questions[type].right, questions[type].attempts]);
  return [label, score, attempts, right, ...byType, winning, finished];
}
