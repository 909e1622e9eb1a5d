import type { Part } from "../../authoring.ts";
import { counted } from "../../authoring.ts";
import { type Diagnosis, surplusOf } from "./diagnose.ts";
import { type Column, type GradedAnswer, isWrong, lineUp } from "./line-up.ts";
import type { QuestionType } from "./questions.ts";

/** `did` completes "you …" or "9 students …". `lesson` is shown to the student after the mistake. */
export const MISTAKES: Record<Diagnosis, { did: string; lesson: string }> = {
  copied: { did: "copied the strand unchanged", lesson: "You copied the strand without changing it." },
  reversed_instead: {
    did: "reversed instead of complementing",
    lesson: "You reversed the strand. A complement keeps the order and swaps the letters.",
  },
  complemented_instead: {
    did: "complemented instead of reversing",
    lesson: "You swapped the letters. A reverse keeps the letters and turns their order round.",
  },
  reverse_complemented: {
    did: "both reversed and complemented",
    lesson: "You both reversed and complemented it. The question asks for just one of the two.",
  },
  count_after_letter: {
    did: "put the count after its letter",
    lesson: "Your runs are right, but the count goes before its letter.",
  },
  count_of_one: { did: "wrote a count of 1", lesson: "A single base takes no count." },
  split_run: {
    did: "split a run or left it whole",
    lesson: "Your bases are right, but each run must be one count and one letter.",
  },
  wrong_pairs: {
    did: "paired the wrong bases",
    lesson: "You kept to one pairing, but not the right one. A and T swap, and so do C and G.",
  },
  counted_totals: {
    did: "counted each letter's total, not its runs",
    lesson:
      "You counted each letter in the whole strand. Keep the order, and count only letters that stand together.",
  },
  counts_ignored: {
    did: "left out the counts",
    lesson: "You kept one letter of each run, and lost its count.",
  },
  count_misplaced: {
    did: "gave each count to the letter before it",
    lesson: "You gave each count to the letter before it. It belongs to the letter after it.",
  },
  count_added: {
    did: "wrote each counted letter once too often",
    lesson: "You wrote each letter, and then its count more. The count is how many there are in all.",
  },
  run_repeated: {
    did: "wrote both the count and the whole run",
    lesson: "You wrote each count and then the whole run. The count takes the place of the repeats.",
  },
  wrong_length: {
    did: "gave too many or too few bases",
    lesson: "Your answer stands for too many or too few bases.",
  },
  wrong_base: { did: "got a base wrong", lesson: "The length is right, but at least one base is not." },
};

/** A run can be thousands of bases long. */
const LONGEST_PIECE = 20;

const RULES: Record<QuestionType, (column: Column, place: number) => Part[]> = {
  complement: ({ shown, expected }) => [piece(shown), " pairs with ", piece(expected)],
  reverse: ({ expected }, place) => [`Base ${place} from the end is `, piece(expected)],
  compress: runRule("becomes"),
  expand: runRule("stands for"),
};

function runRule(verb: string): (column: Column) => Part[] {
  return ({ shown, expected }) =>
    shown === expected
      ? ["A lone ", piece(shown), " stays ", piece(expected)]
      : [piece(shown), ` ${verb} `, piece(expected)];
}

/** What went wrong, then its first instance in the student's own letters: "G pairs with C; you wrote A." */
export function explain(attempt: GradedAnswer & { diagnosis: Diagnosis }): Part[] {
  const columns = lineUp(attempt);
  const wrong = (attempt.question === "expand" ? byRun(columns) : columns).filter(isWrong);
  // An answer that is too long is illustrated by something extra, and one that is too short by something missing.
  const direction = ({ given, expected }: Column | GradedAnswer): number =>
    Math.sign(surplusOf(given, expected));
  const isLengthWrong = attempt.diagnosis === "wrong_length";
  const slip = wrong.find((column) => isLengthWrong && direction(column) === direction(attempt)) ?? wrong[0];
  const isShifted = attempt.diagnosis === "wrong_base" && (slip?.given === "" || slip?.expected === "");
  const lesson = isShifted ? "Something is missing in one place, and extra in another." : lessonOf(attempt);
  if (!slip) return [lesson];
  if (slip.expected === "") return [`${lesson} You wrote an extra `, piece(slip.given), "."];

  const wrote = slip.given === "" ? ["; you left it out."] : ["; you wrote ", piece(slip.given), "."];
  return [`${lesson} `, ...RULES[attempt.question](slip, columns.indexOf(slip) + 1), ...wrote];
}

function lessonOf({ diagnosis, given, expected }: GradedAnswer & { diagnosis: Diagnosis }): string {
  const surplus = surplusOf(given, expected);
  // A count can be too large to add up exactly.
  if (diagnosis !== "wrong_length" || !Number.isSafeInteger(surplus)) return MISTAKES[diagnosis].lesson;
  return `Your answer is ${counted(Math.abs(surplus), "base")} too ${surplus > 0 ? "long" : "short"}.`;
}

/** Expand has a column for each base. This merges them into one for each run of the question, such as 3A. */
function byRun(columns: Column[]): Column[] {
  const runs: Column[] = [];
  for (const column of columns) {
    const run = runs.at(-1);
    if (!run || column.shown !== "") runs.push({ ...column });
    else Object.assign(run, { expected: run.expected + column.expected, given: run.given + column.given });
  }
  return runs;
}

function piece(text: string): Part {
  return { strand: text.length > LONGEST_PIECE ? `${text.slice(0, LONGEST_PIECE)}…` : text };
}
