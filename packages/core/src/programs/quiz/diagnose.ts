import { type Question, type QuestionType, solve } from "./questions.ts";

export const DIAGNOSES = [
  "copied",
  "reversed_instead",
  "complemented_instead",
  "reverse_complemented",
  "count_after_letter",
  "count_of_one",
  "split_run",
  "wrong_pairs",
  "counted_totals",
  "counts_ignored",
  "count_misplaced",
  "count_added",
  "run_repeated",
  "wrong_length",
  "wrong_base",
] as const;
export type Diagnosis = (typeof DIAGNOSES)[number];

/** Whether a diagnosis is a mere slip, rather than a named misconception. */
export function isSlip(diagnosis: Diagnosis): boolean {
  return diagnosis === "wrong_length" || diagnosis === "wrong_base";
}

/** Whether a wrong answer is exactly what a misconception would produce. */
type Fits = (strand: string, given: string) => boolean;

const reverse = (strand: string): string => solve({ type: "reverse", strand });
const complement = (strand: string): string => solve({ type: "complement", strand });
const compress = (strand: string): string => solve({ type: "compress", strand });

const RUN_OF_TWO_OR_MORE = /(.)\1+/g;

const copied: Fits = (strand, given) => given === strand;
const reverseComplemented: Fits = (strand, given) => given === complement(reverse(strand));
const countsIgnored: Fits = (strand, given) => given === compress(strand).replace(/\d/g, "");

/** The misconceptions that each question can show. */
export const MISCONCEPTIONS: Record<QuestionType, Partial<Record<Diagnosis, Fits>>> = {
  complement: {
    copied,
    reversed_instead: (strand, given) => given === reverse(strand),
    reverse_complemented: reverseComplemented,
    wrong_pairs: hasWrongPairs,
  },
  reverse: {
    copied,
    complemented_instead: (strand, given) => given === complement(strand),
    reverse_complemented: reverseComplemented,
  },
  compress: {
    copied,
    count_after_letter: hasCountsLast,
    count_of_one: (strand, given) => /\D$/.test(given) && withoutOnes(given) === compress(strand),
    split_run: hasSplitRun,
    counted_totals: hasTotals,
    counts_ignored: countsIgnored,
    run_repeated: (strand, given) => given === strand.replace(RUN_OF_TWO_OR_MORE, (run) => run.length + run),
  },
  expand: {
    counts_ignored: countsIgnored,
    count_misplaced: hasMisplacedCounts,
    count_added: (strand, given) => given === strand.replace(RUN_OF_TWO_OR_MORE, "$&$1"),
  },
};

/** Names the mistake behind a wrong answer: the first in `DIAGNOSES` that fits. */
export function diagnose({ type, strand }: Question, given: string): Diagnosis {
  const misconception = DIAGNOSES.find((diagnosis) => MISCONCEPTIONS[type][diagnosis]?.(strand, given));
  if (misconception) return misconception;

  return surplusOf(given, solve({ type, strand })) === 0 ? "wrong_base" : "wrong_length";
}

/** How many more bases an answer stands for than the right one. 2C3AT stands for 6. */
export function surplusOf(given: string, expected: string): number {
  const meant = putsCountsLast(given, expected) ? countsFirst(given) : given;
  return totalOf(runsOf(meant)) - totalOf(runsOf(expected));
}

/** Whether an answer gets more runs right if each count belongs to the letter before: C2A4TG2, for 2C3AT2G. */
export function putsCountsLast(given: string, expected: string): boolean {
  const right = new Set(expected.match(/\d+\D/g));
  const rightIn = (reading: string): number =>
    runsOf(reading).filter(({ count, letter }) => right.has(count + letter)).length;
  // One wrong letter can make one run match by chance, so two are needed unless a count ends the answer.
  const lead = /\d$/.test(given) ? 1 : 2;
  return right.size > 0 && /^\D/.test(given) && rightIn(countsFirst(given)) >= rightIn(given) + lead;
}

/** The first position, from 1, at which two different texts differ. */
export function firstDifference(given: string, expected: string): number {
  let index = 0;
  while (index < given.length && given[index] === expected[index]) index++;
  return index + 1;
}

/** Whether each base always gets the same partner, and two or more partners are wrong: ACCACAGA for GTTGTGAG. */
function hasWrongPairs(strand: string, given: string): boolean {
  if (given.length !== strand.length) return false;

  const expected = complement(strand);
  const partners = new Map<string, string>();
  let wrong = 0;
  for (const [index, base] of Array.from(strand).entries()) {
    const partner = given.charAt(index);
    if ((partners.get(base) ?? partner) !== partner) return false;
    partners.set(base, partner);
    if (partner !== expected[index]) wrong++;
  }

  // Two bases may share a partner, but one letter for all of them, as in AAAAAAAA, is not a pairing.
  const letters = new Set(partners.values()).size;
  const shared = partners.size - letters;
  return wrong >= 2 && (shared === 0 || (shared === 1 && letters > 1));
}

/** Whether each count follows its letter: C2A3T or C2A3T1 for CCAAAT. */
function hasCountsLast(strand: string, given: string): boolean {
  const expected = compress(strand);
  const lettersFirst = expected.replace(/(\d+)(\D)/g, "$2$1");
  const differs = lettersFirst !== expected || /\d$/.test(given);
  return differs && /^\D.*\d/.test(given) && withoutOnes(given) === lettersFirst;
}

/** Whether one run is written as two: 2C2AAT for CCAAAT. */
function hasSplitRun(strand: string, given: string): boolean {
  const runs = runsOf(given);
  // Counts are summed before any is expanded, so that 99999999999A allocates nothing.
  if (totalOf(runs) !== strand.length || /\d$|(?<!\d)0/.test(given)) return false;
  return runs.map(({ letter, count }) => letter.repeat(count)).join("") === strand;
}

/** Whether each base's total is given in place of its runs, in any order: 2A2C2G2T for CTCATGGA. */
function hasTotals(strand: string, given: string): boolean {
  if (/(?<!\d)0\d/.test(given)) return false;

  const countOf = (letter: string): number => strand.split(letter).length - 1;
  const readings = [
    ...(/\D$/.test(given) ? [given] : []),
    ...(/^\D/.test(given) ? [countsFirst(given)] : []),
  ];

  return readings
    .map(runsOf)
    .some(
      (runs) =>
        new Set(runs.map(({ letter }) => letter)).size === runs.length &&
        totalOf(runs) === strand.length &&
        runs.every(({ letter, count }) => count === countOf(letter)),
    );
}

/** Whether each count is applied to the letter before it: CAAGGGT for CA2G3T.
 * A count at the very start has no such letter, so the student may drop it or use it correctly. */
function hasMisplacedCounts(strand: string, given: string): boolean {
  const [, first = "", rest = ""] = /^(\d*)(.*)/.exec(compress(strand)) ?? [];
  const misread = runsOf(countsFirst(rest))
    .map(({ letter, count }) => letter.repeat(count))
    .join("");
  return given === misread || given === rest.charAt(0).repeat(Number(first || 1) - 1) + misread;
}

/** Reads counts as belonging to the letter before them, and moves them in front: C2A3 gives 2C3A. */
function countsFirst(text: string): string {
  return text.replace(/(\D)(\d+)/g, "$2$1");
}

function withoutOnes(text: string): string {
  return text.replace(/\d+/g, (count) => (count === "1" ? "" : count));
}

/** A count with no letter after it is left out. */
function runsOf(text: string): { letter: string; count: number }[] {
  return Array.from(text.matchAll(/(\d*)(\D|$)/g)).flatMap(([, count, letter]) =>
    letter ? { letter, count: count ? Number(count) : 1 } : [],
  );
}

function totalOf(runs: { count: number }[]): number {
  return runs.reduce((total, { count }) => total + count, 0);
}
