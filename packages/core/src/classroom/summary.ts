import {
  DIAGNOSES,
  type Diagnosis,
  QUESTION_TYPES,
  type QuestionType,
  TASKS,
  WINNING_SCORE,
} from "../programs/quiz/index.ts";
import { counted } from "../text/wording.ts";
import { labels } from "./labels.ts";
import type { DiagnosisResult, Marks, QuestionResult, Results, StudentResult } from "./results.ts";
import type { Tally } from "./tally.ts";

export interface Student {
  id: string;
  /** The name that the teacher gave, which replaces the student's own. */
  renamed: string | null;
  tally: Tally;
}

/** Each follows a count of students. */
const MISTAKES: Record<Diagnosis, string> = {
  copied: "copied the strand unchanged",
  reversed_instead: "reversed instead of complementing",
  complemented_instead: "complemented instead of reversing",
  reverse_complemented: "both reversed and complemented",
  count_after_letter: "put the count after its letter",
  count_of_one: "wrote a count of 1",
  split_run: "split a run or left it whole",
  wrong_length: "gave too many or too few bases",
  wrong_base: "got a base wrong",
};

/** A class's results, from its students in the order in which they joined. */
export function classResults(students: readonly Student[]): Results {
  const labelled = labels(students.map(({ renamed, tally }) => ({ own: tally.name, renamed })));
  const tallies = students.map((student) => student.tally);
  return {
    students: students.map((student, index) => studentResult(student, labelled[index] ?? "")),
    questions: QUESTION_TYPES.map((type) => questionResult(type, tallies)),
  };
}

function studentResult({ id, renamed, tally }: Student, label: string): StudentResult {
  const { score, finished } = tally;
  const name = renamed ?? tally.name;
  const byType = QUESTION_TYPES.map((type) => [type, total([tally.questions[type]])] as const);

  return {
    id,
    name,
    label,
    score,
    ...total(Object.values(tally.questions)),
    questions: Object.fromEntries(byType) as Record<QuestionType, Marks>,
    winning: score >= WINNING_SCORE,
    finished,
  };
}

function questionResult(type: QuestionType, tallies: readonly Tally[]): QuestionResult {
  const marks = tallies.map((tally) => tally.questions[type]);
  const { attempts, right } = total(marks);

  const diagnoses = DIAGNOSES.map((diagnosis): DiagnosisResult => {
    const counts = marks.flatMap((mark) => mark.diagnoses[diagnosis] ?? []);
    const text = `${counted(counts.length, "student")} ${MISTAKES[diagnosis]}`;
    return { diagnosis, students: counts.length, answers: counts.reduce((a, b) => a + b, 0), text };
  })
    .filter((found) => found.students > 0)
    .sort((a, b) => b.students - a.students || b.answers - a.answers);

  const accuracy = attempts > 0 ? right / attempts : null;
  return { type, label: TASKS[type].label, attempts, right, accuracy, diagnoses };
}

function total(marks: readonly Marks[]): Marks {
  return {
    attempts: marks.reduce((sum, mark) => sum + mark.attempts, 0),
    right: marks.reduce((sum, mark) => sum + mark.right, 0),
  };
}
