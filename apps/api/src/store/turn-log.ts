import { setImmediate as nextTick } from "node:timers/promises";
import { LIMITS } from "@parlor/core/engine";
import { type Database, ParentDeleted } from "./database.ts";

const BATCH_TURNS = 128;

export interface NewTurn {
  sessionId: string;
  classCode: string | null;
  turn: number;
  line: string;
}

interface Waiting extends NewTurn {
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

/** The turns of every session: the truth, from which all else is folded. */
export class TurnLog {
  readonly #database: Database;
  readonly #waiting: Waiting[] = [];
  #isWriting = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Commits a turn. False means that another turn took its number first, or that its session is gone.
   * A caller may have only one turn of a session on its way at a time.
   */
  append(turn: NewTurn): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ ...turn, resolve, reject });
      if (!this.#isWriting) void this.#writeAll();
    });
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

  /** Waiting for the disk is most of a turn's cost, so turns that arrive together share one commit. */
  async #writeAll(): Promise<void> {
    this.#isWriting = true;
    while (this.#waiting.length > 0) {
      await nextTick();
      await this.#write(this.#waiting.splice(0, BATCH_TURNS));
    }
    this.#isWriting = false;
  }

  async #write(batch: Waiting[]): Promise<void> {
    try {
      const stored = await this.#insert(batch);
      const classes = batch.flatMap((turn) => turn.classCode ?? []);
      await this.#database.notices.publish([...stored, ...new Set(classes)]);
      for (const turn of batch) turn.resolve(stored.has(turn.sessionId));
    } catch (error) {
      // With a deleted session among them, none was stored. Each caller reads again, and that one finds out.
      for (const turn of batch) error instanceof ParentDeleted ? turn.resolve(false) : turn.reject(error);
    }
  }

  /** Returns the sessions whose turn was stored. */
  async #insert(batch: Waiting[]): Promise<Set<string>> {
    const played_at = Date.now();
    const rows = batch
      .map(({ sessionId, turn, line }) => ({ session_id: sessionId, turn, line, played_at }))
      // In one order everywhere, so that two servers never wait for each other.
      .sort((a, b) => (a.session_id < b.session_id ? -1 : 1));

    const stored = await this.#database.sql
      .insertInto("turns")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .returning("session_id")
      .execute();
    return new Set(stored.map((row) => row.session_id));
  }
}
