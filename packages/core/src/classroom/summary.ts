import {
  type AnswerTotals,
  commonestMistake,
  DIAGNOSES,
  QUESTION_TYPES,
  QUESTIONS,
  type QuestionType,
  timesMade,
  totalsOf,
  WINNING_SCORE,
  wordingOf,
} from "../programs/quiz/index.ts";
import { counted } from "../text/wording.ts";
import { assignLabels, type Label } from "./labels.ts";
import type { Asked, DiagnosisResult, QuestionResult, Results, StudentResult } from "./results.ts";
import type { Tally } from "./tally.ts";

export interface Student {
  id: string;
  /** The name that the teacher gave, which replaces the student's own. */
  renamed: string | null;
  /** The label that was stored for this student, if any. */
  label?: Label | null | undefined;
  tally: Tally;
}

/** A class's results, from its students in the order in which they joined. */
export function classResults(students: readonly Student[], { questions: offered, each }: Asked): Results {
  const total = each ? each * offered.length : null;
  const labels = assignLabels(
    students.map(({ tally, renamed, label }) => ({ own: tally.name, renamed, label })),
  );
  return {
    total,
    students: students.map((student, index) =>
      studentResult(student, labels[index] as Label, offered, total),
    ),
    questions: offered.map((type) => questionResult(type, students)),
    commonest: commonestResult(students),
  };
}

function commonestResult(students: readonly Student[]): Results["commonest"] {
  const mistake = commonestMistake(students.map(({ tally }) => tally.questions));
  if (!mistake) return null;
  const { diagnosis, question, players, times } = mistake;
  const text = `${counted(players, "student")} ${wordingOf(mistake).description}, in ${counted(times, "answer")}`;
  const madeIn = ({ tally }: Student, type: QuestionType): boolean =>
    timesMade(tally.questions, diagnosis, [type]) > 0;
  const questions = QUESTION_TYPES.filter((type) => students.some((student) => madeIn(student, type)));
  const who = students.filter((student) => questions.some((type) => madeIn(student, type)));
  return {
    diagnosis,
    question,
    questions,
    students: players,
    studentIds: who.map(({ id }) => id),
    answers: times,
    text,
  };
}

function studentResult(
  { id, renamed, tally }: Student,
  { text: label }: Label,
  offered: readonly QuestionType[],
  total: number | null,
): StudentResult {
  const { score, finished } = tally;
  const name = renamed ?? tally.name;
  const { attempts, right } = sumOf(Object.values(tally.questions));

  return {
    id,
    name,
    label,
    score,
    attempts,
    right,
    questions: totalsOf(tally.questions, offered),
    latest: [...tally.latest],
    winning: total === null && score >= WINNING_SCORE,
    complete: attempts === total,
    finished,
  };
}

function questionResult(type: QuestionType, students: readonly Student[]): QuestionResult {
  const { attempts, right } = sumOf(students.map(({ tally }) => tally.questions[type]));

  const diagnoses = DIAGNOSES.map((diagnosis): DiagnosisResult => {
    const timesOf = ({ tally }: Student): number => tally.questions[type].diagnoses[diagnosis] ?? 0;
    const who = students.filter(timesOf);
    return {
      diagnosis,
      students: who.length,
      studentIds: who.map(({ id }) => id),
      answers: who.reduce((sum, student) => sum + timesOf(student), 0),
      text: `${counted(who.length, "student")} ${wordingOf({ question: type, diagnosis }).description}`,
    };
  })
    .filter((found) => found.students > 0)
    .sort((a, b) => b.students - a.students || b.answers - a.answers);

  const accuracy = attempts > 0 ? right / attempts : null;
  return { type, label: QUESTIONS[type].label, attempts, right, accuracy, diagnoses };
}

function sumOf(totals: readonly AnswerTotals[]): AnswerTotals {
  return {
    attempts: totals.reduce((sum, mark) => sum + mark.attempts, 0),
    right: totals.reduce((sum, mark) => sum + mark.right, 0),
  };
}
