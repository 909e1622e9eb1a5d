import { setImmediate } from "node:timers/promises";
import { sql as raw } from "kysely";
import { caller } from "../caller.ts";
import { Batcher } from "./batcher.ts";
import { commitTurns, type NewTurn } from "./commit-turns.ts";
import { type Database, ParentDeleted } from "./database.ts";
import { KeyedQueue } from "./keyed-queue.ts";
import { chunks, firstSlice, SLICE_ROWS } from "./slices.ts";

/** The turns of a session that follow the turn `after`, up to the turn `last`. */
export interface Span {
  sessionId: string;
  after: number;
  last: number;
}

type StoredTurn = Pick<NewTurn, "sessionId" | "turn" | "line"> & { playedAt: number };

const SPANS_AT_ONCE = 50;

/**
 * The stored turns of every session, from which all other state is derived. Writes that arrive together share one
 * commit. Reads come in slices, each of which is one short query.
 */
export class TurnLog {
  readonly #database: Database;
  readonly #commits = new Batcher((turns: NewTurn[]) => commitTurns(this.#database, turns));
  /** Reads wait here under one key, so that they all fail at once if the database is unavailable. */
  readonly #reads = new KeyedQueue();

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * Commits a turn. False means that it was not stored, and must be decided again from fresh state. Only one turn
   * of a session may be in flight at a time.
   */
  append(turn: NewTurn): Promise<boolean> {
    caller().chargeStorage(turn.line);
    return this.#commits.add(turn).catch((error) => {
      if (error instanceof ParentDeleted) return false;
      throw error;
    });
  }

  async header(id: string): Promise<string | undefined> {
    const query = this.#database.sql.selectFrom("sessions").select("header").where("id", "=", id);
    return (await this.#read(() => query.executeTakeFirst()))?.header;
  }

  /** The first lines that follow the turn `after`, up to the turn `last`: about a page of history at most. */
  async page(sessionId: string, after: number, last: number): Promise<string[]> {
    return (await this.#slice([{ sessionId, after, last }])).map((row) => row.line);
  }

  /** The turns of many sessions, each session's in order. A session that is being deleted may give only some. */
  async *slices(spans: Span[]): AsyncGenerator<StoredTurn[]> {
    for (const batch of chunks(spans.filter(hasTurns), SPANS_AT_ONCE)) {
      for (let unread = batch; unread.length > 0; ) {
        const slice = await this.#slice(unread);
        if (slice.length === 0) break;
        yield slice;

        const reached = new Map(slice.map(({ sessionId, turn }) => [sessionId, turn]));
        unread = unread
          .map((span) => ({ ...span, after: reached.get(span.sessionId) ?? span.after }))
          .filter(hasTurns);
      }
    }
  }

  /**
   * Reads run one at a time, so that a commit waits for at most one. Each also yields to the event loop, because
   * Node handles all pending thread messages before it reads any socket.
   */
  #read<Rows>(query: () => Promise<Rows>): Promise<Rows> {
    return this.#reads.run("all", () => setImmediate().then(query));
  }

  /** Reads the first turns of each span, sharing one slice's rows equally among them. */
  async #slice(spans: Span[]): Promise<StoredTurn[]> {
    const rowsEach = Math.floor(SLICE_ROWS / spans.length);
    const ranges = spans.map(
      ({ sessionId, after, last }) =>
        raw`(session_id = ${sessionId} and turn > ${after} and turn <= ${Math.min(last, after + rowsEach)})`,
    );
    const query = this.#database.sql
      .selectFrom("turns")
      .select(["session_id as sessionId", "turn", "line", "played_at as playedAt"])
      .where(firstSlice("turns", raw`${raw.join(ranges, raw` or `)}`))
      .orderBy("session_id")
      .orderBy("turn");
    const rows = await this.#read(() => query.execute());

    return withoutGaps(rows, spans);
  }
}

/** Keeps the turns that follow on from each span's start. A purge deletes a session's earliest turns first. */
function withoutGaps(turns: StoredTurn[], spans: Span[]): StoredTurn[] {
  const expected = new Map(spans.map(({ sessionId, after }) => [sessionId, after + 1]));
  return turns.filter(({ sessionId, turn }) => {
    if (turn !== expected.get(sessionId)) return false;
    expected.set(sessionId, turn + 1);
    return true;
  });
}

function hasTurns({ after, last }: Span): boolean {
  return after < last;
}
