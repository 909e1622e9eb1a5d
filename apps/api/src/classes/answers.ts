import { answerIn, pageOfAnswers } from "@parlor/core/classroom";
import { answerRows, answersHeader } from "@parlor/core/classroom/csv";
import { RefusalError, readTurn, unwrap } from "@parlor/core/engine";
import { quiz } from "@parlor/core/programs/quiz";
import type { ClassKey, ClassResults, StudentAnswer, StudentAnswers } from "@parlor/core/protocol";
import { internalError } from "../http/problems.ts";
import type { StudentRow } from "../store/class-store.ts";
import type { TurnLog } from "../store/turn-log.ts";
import { type Classes, UNKNOWN_STUDENT } from "./classes.ts";

/** Reads a class's individual answers from its students' turns, a slice at a time. */
export class AnswerReader {
  readonly #classes: Classes;
  readonly #turns: TurnLog;

  constructor(classes: Classes, turns: TurnLog) {
    this.#classes = classes;
    this.#turns = turns;
  }

  /** The page that follows the first `after` of a student's answers. */
  async page(key: ClassKey, id: string, after: number): Promise<StudentAnswers> {
    const student = (await this.#classes.roster(key)).find((row) => row.id === id);
    if (!student) throw new RefusalError(UNKNOWN_STUDENT);
    return pageOfAnswers(this.#slices(student), after);
  }

  /** Yields the CSV of every answer in parts, student by student. */
  async csv(key: ClassKey, results: ClassResults): Promise<AsyncGenerator<string>> {
    return this.#csvParts(results, await this.#classes.roster(key));
  }

  async *#csvParts({ title, code, students }: ClassResults, roster: StudentRow[]): AsyncGenerator<string> {
    yield answersHeader();
    for (const { id, label } of students) {
      const student = roster.find((row) => row.id === id);
      if (!student) continue;
      for await (const answers of this.#slices(student)) {
        if (answers.length > 0) yield answerRows(title ?? code, label, answers);
      }
    }
  }

  async *#slices({ id, lastTurn }: StudentRow): AsyncGenerator<StudentAnswer[]> {
    for await (const slice of this.#turns.slices([{ sessionId: id, after: -1, last: lastTurn }])) {
      yield slice.flatMap(({ turn, line, playedAt }) => {
        const answer = answerIn(unwrap(readTurn(quiz, line, turn), internalError));
        return answer ? { ...answer, at: new Date(Number(playedAt)).toISOString() } : [];
      });
    }
  }
}
