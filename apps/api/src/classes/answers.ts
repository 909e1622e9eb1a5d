import { answerIn, pageOfAnswers } from "@parlor/core/classroom";
import { answerRows, answersHeader } from "@parlor/core/classroom/csv";
import { readTurn, unwrap } from "@parlor/core/engine";
import { quiz } from "@parlor/core/programs/quiz";
import type { ClassResults, StudentAnswer, StudentAnswers } from "@parlor/core/protocol";
import { LRUCache } from "lru-cache";
import { caller } from "../caller.ts";
import { internalError } from "../http/problems.ts";
import type { StudentRow } from "../store/class-store.ts";
import type { TurnLog } from "../store/turn-log.ts";

const MAX_CACHED_POSITIONS = 5_000;

/** A student's turn, and how many answers they had given by then. */
interface Position {
  turn: number;
  answers: number;
}

const START: Position = { turn: -1, answers: 0 };

/** Reads a class's individual answers from its students' turns, a slice at a time. */
export class AnswerReader {
  readonly #turns: TurnLog;
  /** By student: where the latest page was read from, so that the next need not start from the first turn. */
  readonly #positions = new LRUCache<string, Position>({ max: MAX_CACHED_POSITIONS });

  constructor(turns: TurnLog) {
    this.#turns = turns;
  }

  /** The page that follows the first `after` of a student's answers. */
  page(student: StudentRow, after: number): Promise<StudentAnswers> {
    const known = this.#positions.get(student.id);
    const from = known && known.answers <= after && known.turn <= student.lastTurn ? known : START;
    return pageOfAnswers(this.#slices(student, from), after - from.answers);
  }

  /** Yields the CSV of every answer in parts, student by student. */
  async *csv({ title, code, students }: ClassResults, roster: StudentRow[]): AsyncGenerator<string> {
    yield answersHeader();
    for (const { id, label } of students) {
      const student = roster.find((row) => row.id === id);
      if (!student) continue;
      for await (const answers of this.#slices(student, START)) {
        if (answers.length > 0) yield answerRows(title ?? code, label, answers);
      }
    }
  }

  async *#slices({ id, lastTurn }: StudentRow, from: Position): AsyncGenerator<StudentAnswer[]> {
    let position = from;
    for await (const slice of this.#turns.slices([{ sessionId: id, after: from.turn, last: lastTurn }])) {
      this.#positions.set(id, position);
      const answers = await caller().run(() =>
        slice.flatMap(({ turn, line, playedAt }) => {
          const answer = answerIn(unwrap(readTurn(quiz, line, turn), internalError));
          return answer ? { ...answer, at: new Date(Number(playedAt)).toISOString() } : [];
        }),
      );
      position = { turn: position.turn + slice.length, answers: position.answers + answers.length };
      yield answers;
    }
  }
}
