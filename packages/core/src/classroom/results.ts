import type { AnswerTotals, ByQuestion, Diagnosis, QuestionType } from "../programs/quiz/index.ts";

export interface StudentResult extends AnswerTotals {
  id: string;
  /** Null until the student has given one. */
  name: string | null;
  /** What to show: the name, made unique in the class, as in "Sam (2)". */
  label: string;
  score: number;
  questions: ByQuestion<AnswerTotals>;
  /** Whether each of the last ten answers was right, oldest first. */
  latest: boolean[];
  /** The score is high enough to win. A set amount has no winning. */
  winning: boolean;
  /** Every question of a set amount has been answered. */
  complete: boolean;
  finished: boolean;
}

export interface HandInResult extends StudentResult {
  /** The labels of the hand-ins from this same game that have other names. */
  sameGameAs?: string[];
}

export interface DiagnosisResult {
  diagnosis: Diagnosis;
  /** How many students made this mistake at least once. */
  students: number;
  /** Who they are, in the order in which they joined. */
  studentIds: string[];
  /** How many answers showed it. */
  answers: number;
  /** As in "9 students reversed instead of complementing". */
  text: string;
}

export interface QuestionResult extends AnswerTotals {
  type: QuestionType;
  label: string;
  /** The share of attempts that were right, from 0 to 1. Null before the first attempt. */
  accuracy: number | null;
  /** The commonest first. */
  diagnoses: DiagnosisResult[];
}

/** What a class or a homework asks. */
export interface Asked {
  questions: readonly QuestionType[];
  each?: number | null | undefined;
}

export interface Results {
  /** How many questions each student is to answer. Null without a set amount. */
  total: number | null;
  /** In the order in which they joined. */
  students: StudentResult[];
  /** The questions that are offered, in the order of the quiz's menu. */
  questions: QuestionResult[];
  /** The mistake made by most students, and then in most answers, across all questions. Null if there is none. */
  commonest: CommonestResult | null;
}

export interface CommonestResult extends DiagnosisResult {
  /** The question in which it was made most, and every question in which it was made. */
  question: QuestionType;
  questions: QuestionType[];
}

export interface UntimedAnswer {
  question: QuestionType;
  /** The strand that was asked about. */
  shown: string;
  given: string;
  expected: string;
  correct: boolean;
  /** Null for a right answer. */
  diagnosis: Diagnosis | null;
}

export interface StudentAnswer extends UntimedAnswer {
  /** When the server took it, in ISO 8601. */
  at: string;
}

/** A page of one student's answers, oldest first. */
export interface StudentAnswers {
  answers: StudentAnswer[];
  /** There are later answers. Ask again with `after` set to how many you have in all. */
  more: boolean;
}
