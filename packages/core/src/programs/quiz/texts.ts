import { counted, marked, type NarrationOf } from "../../authoring.ts";
import { firstDifference } from "./align.ts";
import { type Diagnosis, wordingOf } from "./diagnose.ts";
import { diagramText } from "./diagram.ts";
import type { QuizEvent } from "./events.ts";
import { explain } from "./explain.ts";
import { rules, withEnds } from "./menu.ts";
import {
  offeredBy,
  QUESTION_TYPES,
  QUESTIONS,
  type QuestionType,
  shown,
  shownFor,
  WINNING_SCORE,
} from "./questions/index.ts";
import type { AnswerTotals, Review } from "./review.ts";
import type { Mark, QuizOptions, QuizResult } from "./state.ts";

interface Answer {
  question: QuestionType;
  /** The strand that was asked about. */
  shown: string;
  given: string;
  expected: string;
  correct: boolean;
  /** Where the two answers first differ, from 1. It and the next two are null for a right answer. */
  position: number | null;
  diagnosis: Diagnosis | null;
  explanation: string | null;
  points: number;
  score: number;
}

export type QuizNarration =
  | NarrationOf<"welcomed">
  | NarrationOf<"named", { name: string }>
  | NarrationOf<"sized", { length: number }>
  | NarrationOf<"asked", { question: QuestionType; shown: string }>
  | NarrationOf<"answered", Answer>
  | NarrationOf<"ended", { result: QuizResult; score: number; right?: number; total?: number }>;

const KINDS = [
  "is one kind",
  ...["two", "three", "four", "five", "six", "seven", "eight"].map((count) => `are ${count} kinds`),
];

export function describe(
  event: QuizEvent,
  _seat: number,
  { questions, mistake, each }: QuizOptions,
): QuizNarration {
  switch (event.type) {
    case "welcomed":
      return { ...event, text: "Welcome to the DNA quiz!" };
    case "named": {
      const offered = offeredBy(questions);
      const kinds = `. There ${KINDS[offered.length - 1] ?? `are ${offered.length} kinds`} of question.`;
      const goal = each ? ` Answer ${each} of each kind.` : ` Quit with ${WINNING_SCORE} or more to win.`;
      const advice = mistake ? [`\n${reminder(mistake, offered)}`] : [];
      return {
        ...event,
        ...marked("Hello, ", { name: event.name }, kinds, ...rules(offered), goal, ...advice),
      };
    }
    case "sized":
      return { ...event, text: `Each strand has ${counted(event.length, "base")}.` };
    case "asked": {
      const { type, question } = event;
      const strand = shown({ type: question, strand: event.strand });
      return {
        type,
        ...marked(
          mistake ? `${reminder(mistake, [question])}\n` : "",
          `${QUESTIONS[question].ask ?? `${QUESTIONS[question].label} this strand`}: `,
          ...withEnds(question, strand),
        ),
        question,
        shown: strand,
      };
    }
    case "answered":
      return describeAnswer(event);
    case "ended": {
      const { type, result, score, right = 0, total, review } = event;
      const mark = total === undefined ? undefined : { right, total };
      const lines = [
        verdict(result, score, mark),
        ...(review ? [totalsLine(review), ...advice(review)] : []),
      ];
      return { type, text: lines.join("\n"), result, score, ...mark };
    }
  }
}

function describeAnswer(event: Extract<QuizEvent, { type: "answered" }>): QuizNarration {
  const { question, given, expected, diagnosis, points, score } = event;
  const answer = { ...event, shown: shownFor(event) };
  const scoring = `${counted(points, "point")}. Score: ${score}`;
  const diagram = QUESTIONS[question].diagram?.(answer.shown);
  const worked = diagram ? ["\n", { code: diagramText(diagram) }] : [];
  if (!diagnosis)
    return { ...answer, ...marked(`Correct! +${scoring}`, ...worked), position: null, explanation: null };

  const position = firstDifference(given, expected) + 1;
  const explanation = explain({ ...event, diagnosis });
  const narration = marked(
    "Not quite. The answer is ",
    QUESTIONS[question].mark(expected),
    ".\n",
    ...explanation,
    `\n${scoring}`,
    ...worked,
  );
  return { ...answer, ...narration, position, explanation: marked(...explanation).text };
}

export function verdict(result: string, score: number, mark?: Mark | null): string {
  if (mark) {
    const done = result === "completed" ? "You have answered every question" : "You stopped before the end";
    return `${done}, with ${mark.right} of ${mark.total} right.`;
  }
  const points = counted(score, "point");
  return result === "won"
    ? `Congratulations, you win with ${points}!`
    : `Thank you for playing. You finished with ${points}.`;
}

/** "2 of 3 right". */
export function totalsInWords({ right, attempts }: AnswerTotals): string {
  return `${right} of ${attempts} right`;
}

function totalsLine({ questions }: Review): string {
  return QUESTION_TYPES.flatMap((type) => {
    const totals = questions[type];
    return totals?.attempts ? `${QUESTIONS[type].label}: ${totalsInWords(totals)}.` : [];
  }).join(" ");
}

/** The commonest mistake, and what to practise. */
export function advice({ mistake, practice }: Review): string[] {
  const times = mistake?.times === 1 ? "once" : mistake?.times === 2 ? "twice" : `${mistake?.times} times`;
  return [
    mistake
      ? `Your commonest mistake: you ${wordingOf(mistake).description}, ${times}.`
      : "You made no mistakes.",
    `Next, practise ${QUESTIONS[practice.question].label} with ${counted(practice.length, "base")}.`,
  ];
}

/** Opens a practice game that is aimed at a mistake. */
export function reminder(diagnosis: Diagnosis, offered: readonly QuestionType[]): string {
  return `Watch out: this practice is for anyone who ${wordingOf({ question: offered[0] as QuestionType, diagnosis }).description}.`;
}
