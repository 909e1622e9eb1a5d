import { setImmediate as nextTick } from "node:timers/promises";
import { LIMITS } from "@parlor/core/engine";
import { Batches } from "./batches.ts";
import { type Database, ParentDeleted } from "./database.ts";

export interface NewTurn {
  sessionId: string;
  classCode: string | null;
  turn: number;
  line: string;
}

/** The turns of every session: the truth, from which all else is folded. */
export class TurnLog {
  readonly #database: Database;
  readonly #commits = new Batches((turns: NewTurn[]) => this.#commit(turns));

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Commits a turn. False means that it was not stored, and must be decided again on a fresh reading.
   * A caller may have only one turn of a session on its way at a time.
   */
  append(turn: NewTurn): Promise<boolean> {
    return this.#commits.add(turn);
  }

  /** One page of the lines that follow the turn `after`, up to the turn `last`. */
  async page(sessionId: string, after: number, last: number): Promise<string[]> {
    if (after >= last) return [];

    const rows = await this.#database.sql
      .selectFrom("turns")
      .select("line")
      .where("session_id", "=", sessionId)
      .where("turn", ">", after)
      .where("turn", "<=", Math.min(last, after + LIMITS.pageTurns))
      .orderBy("turn")
      .execute();
    return rows.map((row) => row.line);
  }

  /** Like `page`, but all of them. Other requests get their turn between pages. */
  async *lines(sessionId: string, after: number, last: number): AsyncGenerator<string> {
    for (let cursor = after; cursor < last; cursor += LIMITS.pageTurns) {
      if (cursor > after) await nextTick();
      yield* await this.page(sessionId, cursor, last);
    }
  }

  async #commit(turns: NewTurn[]): Promise<(turn: NewTurn) => boolean> {
    const { sql, notices } = this.#database;
    const played_at = Date.now();
    const rows = turns
      .map(({ sessionId, turn, line }) => ({ session_id: sessionId, turn, line, played_at }))
      // In one order everywhere, so that two servers never wait for each other.
      .sort((a, b) => (a.session_id < b.session_id ? -1 : 1));

    const inserted = await sql
      .insertInto("turns")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning("session_id")
      .execute()
      .catch((error) => {
        // One deleted session fails them all. Each caller reads again, and that one finds out.
        if (error instanceof ParentDeleted) return [];
        throw error;
      });

    const stored = new Set(inserted.map((row) => row.session_id));
    const classes = new Set(turns.flatMap((turn) => turn.classCode ?? []));
    await notices.publish([...stored, ...classes]);
    return (turn) => stored.has(turn.sessionId);
  }
}
