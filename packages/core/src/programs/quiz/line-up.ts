import { align, type Pairing, sideBySide } from "./align.ts";
import { type Diagnosis, putsCountsLast } from "./diagnose.ts";
import { type QuestionType, shownFor } from "./questions.ts";

export interface GradedAnswer {
  question: QuestionType;
  expected: string;
  given: string;
  diagnosis: Diagnosis | null;
}

/** One base, or for Compress one run, of the question and both answers. A piece that is absent is "". */
export interface Column {
  shown: string;
  expected: string;
  given: string;
}

/** Matches a run such as 3A. A count at the very end stays with the last letter. */
const RUN = /\d*\D(?:\d+$)?|\d+/g;
/** Matches a run such as A3. */
const RUN_WITH_COUNT_LAST = /\D\d*/g;
/** Matches everything written for one run: AAA, 2AA or 3AAA. */
const WHOLE_RUN = /\d*(\D)(?:\d*\1)*/g;

/** An answer of the right length is shifted to fit only if that leaves this few differences. */
const MOST_TYPOS = 3;

/** Lines a wrong answer up under the question and the right answer. A column is wrong where the answers differ. */
export function lineUp(attempt: GradedAnswer): Column[] {
  const { shown, expected, given } = piecesOf(attempt);
  const columnsOf = (pairings: Pairing[]): Column[] =>
    pairings.map(([place, givenPlace], column) => ({
      // A reversed base does not come from the one above it, so that question is shown without gaps.
      shown: shown[attempt.question === "reverse" ? column : (place ?? -1)] ?? "",
      expected: expected[place ?? -1] ?? "",
      given: given[givenPlace ?? -1] ?? "",
    }));

  const aligned = columnsOf(align(expected, given));
  if (expected.length !== given.length) return aligned;

  // With only four letters, any answer partly aligns by chance, so gaps are used only for small typing errors.
  const isTypo = attempt.diagnosis === "wrong_base" && aligned.filter(isWrong).length <= MOST_TYPOS;
  return isTypo ? aligned : columnsOf(sideBySide(expected, given));
}

export function isWrong({ expected, given }: Column): boolean {
  return expected !== given;
}

/** `shown` has a piece for each piece of `expected`. */
function piecesOf(attempt: GradedAnswer): Record<keyof Column, string[]> {
  const { question, expected, given } = attempt;
  if (question === "compress") {
    const runs = expected.match(RUN) ?? [];
    return {
      shown: runs.map((run) => shownFor(question, run)),
      expected: runs,
      given: given.match(runPattern(attempt)) ?? [],
    };
  }

  const shown = shownFor(question, expected);
  // A counted run stands over the first of its bases.
  const overBases = (run: string): string[] => [
    run,
    ...Array<string>(Number(run.slice(0, -1) || 1) - 1).fill(""),
  ];
  return {
    shown: question === "expand" ? (shown.match(RUN) ?? []).flatMap(overBases) : Array.from(shown),
    expected: Array.from(expected),
    given: Array.from(given),
  };
}

/** How to cut a compressed answer into runs, so that each is compared as its writer meant it. */
function runPattern({ given, expected, diagnosis }: GradedAnswer): RegExp {
  if (diagnosis === "count_after_letter" || putsCountsLast(given, expected)) return RUN_WITH_COUNT_LAST;
  return diagnosis === "copied" || diagnosis === "split_run" || diagnosis === "run_repeated"
    ? WHOLE_RUN
    : RUN;
}
