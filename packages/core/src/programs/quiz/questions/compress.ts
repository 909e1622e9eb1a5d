import { compressRuns } from "../../../compute/dna/index.ts";
import { type Column, toColumns } from "../align.ts";
import { BASE_RULES, COPIED, parseBases } from "./bases.ts";
import type { QuestionRules, WrongAnswer } from "./rules.ts";
import {
  COUNTS_IGNORED,
  countsFirst,
  drawWithRun,
  expanded,
  RUN,
  RUN_OF_TWO_OR_MORE,
  runRule,
  runsOf,
} from "./runs.ts";

/** Matches a run such as A3. */
const RUN_WITH_COUNT_LAST = /\D\d*/g;
/** Matches everything written for one run: AAA, 2AA or 3AAA. */
const WHOLE_RUN = /\d*(\D)(?:\d*\1)*/g;

export const compress = {
  ...BASE_RULES,
  number: 3,
  label: "Compress",
  points: 3,
  task: "Write each run as its count, then its letter. A lone base takes no count",
  example: "CCAAAT",
  keys: "ACGT1234567890",
  surplus: (given, expected) =>
    basesIn(putsCountsLast(given, expected) ? countsFirst(given) : given) - basesIn(expected),
  draw: drawWithRun,
  solve: compressRuns,
  strandFromAnswer: expanded,
  parse: (text) => parseBases(text, "ACGT", true),
  misconceptions: {
    copied: COPIED,
    count_after_letter: {
      answers: (strand) => [countsLast(compressRuns(strand))],
      fits: hasCountsLast,
      description: "put the count after its letter",
      lesson: "Your runs are right, but the count goes before its letter.",
    },
    count_of_one: {
      answers: (strand) => [compressRuns(strand).replace(/(?<!\d)\D/g, "1$&")],
      fits: (_, given, expected) => /\D$/.test(given) && withoutOnes(given) === expected,
      description: "wrote a count of 1",
      lesson: "A single base takes no count.",
    },
    split_run: {
      answers: (strand) => [strand.replace(/(.)\1/g, "2$1")],
      fits: hasSplitRun,
      description: "split a run or left it whole",
      lesson: "Your bases are right, but each run must be one count and one letter.",
    },
    counted_totals: {
      answers: (strand) => [
        compressRuns([...strand].sort((a, b) => strand.indexOf(a) - strand.indexOf(b)).join("")),
      ],
      fits: hasTotals,
      description: "counted each letter's total, not its runs",
      lesson:
        "You counted each letter in the whole strand. Keep the order, and count only letters that stand together.",
    },
    counts_ignored: COUNTS_IGNORED,
    run_repeated: {
      answers: (strand) => [strand.replace(RUN_OF_TWO_OR_MORE, (run) => run.length + run)],
      description: "wrote both the count and the whole run",
      lesson: "You wrote each count and then the whole run. The count takes the place of the repeats.",
    },
  },
  lineUp,
  explanation: runRule("becomes"),
} satisfies QuestionRules;

/** Cuts the answer into runs as its writer meant them, and compares it run by run. */
function lineUp({ given, expected, diagnosis }: WrongAnswer): Column[] {
  const isCountLast = diagnosis === "count_after_letter" || putsCountsLast(given, expected);
  const isWrittenOut = diagnosis === "copied" || diagnosis === "split_run" || diagnosis === "run_repeated";
  const pattern = isCountLast ? RUN_WITH_COUNT_LAST : isWrittenOut ? WHOLE_RUN : RUN;
  const runs = expected.match(RUN) ?? [];
  return toColumns(
    { shown: runs.map(expanded), expected: runs, given: given.match(pattern) ?? [] },
    diagnosis,
  );
}

/** Whether an answer gets more runs right if each count belongs to the letter before: C2A4TG2, for 2C3AT2G. */
function putsCountsLast(given: string, expected: string): boolean {
  const right = new Set(expected.match(/\d+\D/g));
  const rightIn = (reading: string): number =>
    runsOf(reading).filter(({ count, letter }) => right.has(count + letter)).length;
  // One wrong letter can make one run match by chance, so two are needed unless a count ends the answer.
  const lead = /\d$/.test(given) ? 1 : 2;
  return right.size > 0 && /^\D/.test(given) && rightIn(countsFirst(given)) >= rightIn(given) + lead;
}

/** Whether each count follows its letter: C2A3T or C2A3T1 for CCAAAT. */
function hasCountsLast(_: string, given: string, expected: string): boolean {
  const lettersFirst = countsLast(expected);
  const differs = lettersFirst !== expected || /\d$/.test(given);
  return differs && /^\D.*\d/.test(given) && withoutOnes(given) === lettersFirst;
}

/** Whether one run is written as two: 2C2AAT for CCAAAT. */
function hasSplitRun(strand: string, given: string): boolean {
  // Counts are summed before any is expanded, so that 99999999999A allocates nothing.
  return basesIn(given) === strand.length && !/\d$|(?<!\d)0/.test(given) && expanded(given) === strand;
}

/** Whether each base's total is given in place of its runs, in any order: 2A2C2G2T for CTCATGGA. */
function hasTotals(strand: string, given: string): boolean {
  if (/(?<!\d)0\d/.test(given)) return false;
  const countOf = (letter: string): number => strand.split(letter).length - 1;
  const readings = [
    ...(/\D$/.test(given) ? [given] : []),
    ...(/^\D/.test(given) ? [countsFirst(given)] : []),
  ];
  return readings.some((reading) => {
    const runs = runsOf(reading);
    const hasEachOnce = new Set(runs.map(({ letter }) => letter)).size === runs.length;
    return (
      hasEachOnce &&
      basesIn(reading) === strand.length &&
      runs.every(({ letter, count }) => count === countOf(letter))
    );
  });
}

function countsLast(text: string): string {
  return text.replace(/(\d+)(\D)/g, "$2$1");
}

function withoutOnes(text: string): string {
  return text.replace(/\d+/g, (count) => (count === "1" ? "" : count));
}

/** How many bases a text stands for: 6 for 2C3AT. */
function basesIn(text: string): number {
  return runsOf(text).reduce((total, { count }) => total + count, 0);
}
