import type { Choice } from "../../authoring.ts";
import { type MarkedText, marked, type Part, type Tell } from "../../authoring.ts";
import { counted, grouped } from "../../text/wording.ts";
import { type Diagnosis, firstDifference } from "./diagnose.ts";
import type { QuizEvent } from "./events.ts";
import { QUIZ_LIMITS } from "./limits.ts";
import { POINTS, QUESTION_TYPES, type QuestionType, shown, solve, WINNING_SCORE } from "./questions.ts";

/** Each question type's name and task, with a strand to show it on. */
export const TASKS: Record<QuestionType, { label: string; task: string; example: string }> = {
  complement: { label: "Complement", task: "Swap A with T, and C with G", example: "TAGCC" },
  reverse: { label: "Reverse", task: "Write the bases in reverse order", example: "AATCG" },
  compress: { label: "Compress", task: "Write each run as its count, then its letter", example: "CCAAAT" },
  expand: { label: "Expand", task: "Write each counted run out in full", example: "CAGGTTT" },
};

export const MENU: readonly Choice[] = [...QUESTION_TYPES.map((type) => TASKS[type].label), "Quit"].map(
  (label, index) => ({ value: String(index + 1), label }),
);

const EXPLANATIONS: Record<Diagnosis, string> = {
  copied: "You copied the strand without changing it.",
  reversed_instead: "You reversed the strand. A complement keeps the order and swaps the letters.",
  complemented_instead: "You swapped the letters. A reverse keeps the letters and turns their order round.",
  reverse_complemented: "You both reversed and complemented it. The question asks for just one of the two.",
  count_after_letter: "Your runs are right, but the count goes before its letter: 3A, not A3.",
  count_of_one: "A single base takes no count: T, not 1T.",
  split_run: "Your bases are right, but each run must be one count and one letter: 3A, not 2AA or AAA.",
  wrong_length: "Your answer stands for too many or too few bases. Count them again.",
  wrong_base: "The length is right, but at least one base is not.",
};

function lesson(type: QuestionType): Part[] {
  const question = { type, strand: TASKS[type].example };
  return [
    `${TASKS[type].task}: `,
    { strand: shown(question) },
    " becomes ",
    { strand: solve(question) },
    ".",
  ];
}

const RULES: Part[] = [
  ...QUESTION_TYPES.flatMap((type) => [`\n${TASKS[type].label}, ${POINTS[type]} points. `, ...lesson(type)]),
  `\nA wrong answer costs 1 point. Quit with ${WINNING_SCORE} or more to win.`,
];

export const HELP: Record<string, string | MarkedText> = {
  length: `Type how many bases each strand should have, from 1 to ${grouped(QUIZ_LIMITS.bases)}. Try 8.`,
  menu: marked("Type a question's number or name.", ...RULES),
  ...Object.fromEntries(
    QUESTION_TYPES.map((type) => [type, marked(...lesson(type), " Spaces and letter case do not matter.")]),
  ),
};

type Answered = Extract<QuizEvent, { type: "answered" }>;

export type QuizNarration =
  | Tell<"welcomed">
  | Tell<"named", { name: string }>
  | Tell<"sized", { length: number }>
  | Tell<"asked", { question: QuestionType; shown: string }>
  | Tell<
      "answered",
      {
        question: QuestionType;
        given: string;
        expected: string;
        correct: boolean;
        diagnosis: Diagnosis | null;
        points: number;
        score: number;
        position: number | null;
        explanation: string | null;
      }
    >
  | Tell<"ended", { result: "won" | "ended"; score: number }>;

export function describe(event: QuizEvent): QuizNarration {
  switch (event.type) {
    case "welcomed":
      return { type: "welcomed", text: "Welcome to the DNA quiz!" };
    case "named":
      return { ...event, ...marked(`Hello, ${event.name}. There are four kinds of question.`, ...RULES) };
    case "sized":
      return {
        type: "sized",
        text: `Each strand has ${counted(event.length, "base")}.`,
        length: event.length,
      };
    case "asked": {
      const { question } = event;
      const strand = shown({ type: question, strand: event.strand });
      return {
        type: "asked",
        ...marked(`${TASKS[question].label} this strand: `, { strand }),
        question,
        shown: strand,
      };
    }
    case "answered":
      return describeAnswer(event);
    case "ended": {
      const points = counted(event.score, "point");
      const text =
        event.result === "won"
          ? `Congratulations, you win with ${points}!`
          : `Thank you for playing. You finished with ${points}.`;
      return { type: "ended", text, result: event.result, score: event.score };
    }
  }
}

function describeAnswer(event: Answered): QuizNarration {
  const { given, expected, correct, diagnosis, points, score } = event;
  const position = correct ? null : firstDifference(given, expected);
  const explanation = diagnosis && EXPLANATIONS[diagnosis];

  const scoring = `${counted(points, "point")}. Score: ${score}`;
  const told = correct
    ? { text: `Correct! +${scoring}` }
    : marked(
        "Not quite. The answer is ",
        { strand: expected },
        `, and yours first differs at position ${position}.\n${explanation}\n${scoring}`,
      );
  return { ...event, ...told, position, explanation };
}
