import { compressRuns } from "../../../compute/dna/index.ts";
import { type Column, toColumns } from "../align.ts";
import { BASE_RULES } from "./bases.ts";
import type { QuestionRules } from "./rules.ts";
import {
  COUNTS_IGNORED,
  countsFirst,
  drawWithRun,
  expanded,
  RUN_OF_TWO_OR_MORE,
  runRule,
  runsOf,
} from "./runs.ts";

/** The stored strand is the answer here, and so a secret. */
export const expand = {
  ...BASE_RULES,
  number: 4,
  label: "Expand",
  points: 3,
  task: "Write each counted run out in full",
  example: "CAGGTTT",
  draw: drawWithRun,
  shown: compressRuns,
  solve: (strand) => strand,
  strandFromAnswer: compressRuns,
  misconceptions: {
    counts_ignored: COUNTS_IGNORED,
    count_misplaced: {
      answers: withMisplacedCounts,
      sameAs: "count_after_letter",
      description: "gave each count to the letter before it",
      lesson: "You gave each count to the letter before it. It belongs to the letter after it.",
    },
    count_added: {
      answers: (strand) => [strand.replace(RUN_OF_TWO_OR_MORE, "$&$1")],
      description: "wrote each counted letter once too often",
      lesson: "You wrote each letter, and then its count more. The count is how many there are in all.",
    },
  },
  lineUp({ shown, expected, given, diagnosis }) {
    // A counted run stands over the first of its bases.
    const overBases = runsOf(shown).flatMap(({ letter, count }) => [
      count > 1 ? count + letter : letter,
      ...Array<string>(count - 1).fill(""),
    ]);
    return toColumns({ shown: overBases, expected: [...expected], given: [...given] }, diagnosis);
  },
  group: byRun,
  explanation: runRule("stands for"),
} satisfies QuestionRules;

/** Merges the columns of each run of the question, such as 3A. */
function byRun(columns: Column[]): Column[] {
  const runs: Column[] = [];
  for (const column of columns) {
    const run = runs.at(-1);
    if (!run || column.shown !== "") runs.push({ ...column });
    else Object.assign(run, { expected: run.expected + column.expected, given: run.given + column.given });
  }
  return runs;
}

/**
 * The answers with each count applied to the letter before it: CAAGGGT for CA2G3T.
 * A count at the very start has no such letter, so the student may drop it or use it correctly.
 */
function withMisplacedCounts(strand: string): string[] {
  const [, first = "", rest = ""] = /^(\d*)(.*)/.exec(compressRuns(strand)) ?? [];
  const misread = expanded(countsFirst(rest));
  return [misread, rest.charAt(0).repeat(Number(first || 1) - 1) + misread];
}
