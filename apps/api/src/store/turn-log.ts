import { setImmediate } from "node:timers/promises";
import { sql as raw } from "kysely";
import { caller } from "../caller.ts";
import { Batcher } from "./batcher.ts";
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

/** The stored turns of every session, from which all other state is derived. */
export class TurnLog {
  readonly #database: Database;
  readonly #commits = new Batcher((turns: NewTurn[]) => commitTurns(this.#database, turns));
  /** It has one key. Unlike a plain queue, it fails the waiting reads together if the database is unavailable. */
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
    if (after >= last) return [];
    return (await this.#slice([{ sessionId, after, last }])).map((row) => row.line);
  }

  /** The turns of many sessions, each session's in order. A session that is being deleted may give only some. */
  async *slices(spans: Span[]): AsyncGenerator<StoredTurn[]> {
    for (const some of chunks(spans.filter(hasTurns), SPANS_AT_ONCE)) {
      for (let unread = some; unread.length > 0; ) {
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

  async #slice(spans: Span[]): Promise<StoredTurn[]> {
    const share = Math.floor(SLICE_ROWS / spans.length);
    const ranges = spans.map(
      ({ sessionId, after, last }) =>
        raw`(session_id = ${sessionId} and turn > ${after} and turn <= ${Math.min(last, after + share)})`,
    );
    const query = this.#database.sql
      .selectFrom("turns")
      .select(["session_id as sessionId", "turn", "line", "played_at as playedAt"])
      .where(firstSlice("turns", raw`${raw.join(ranges, raw` or `)}`))
      .orderBy("session_id")
      .orderBy("turn");
    const rows = await this.#read(() => query.execute());

    // A purge deletes a session's earliest turns first, so rows after a gap must not be returned.
    const next = new Map(spans.map(({ sessionId, after }) => [sessionId, after + 1]));
    return rows.filter(
      ({ sessionId, turn }) => turn === next.get(sessionId) && next.set(sessionId, turn + 1),
    );
  }
}

function hasTurns({ after, last }: Span): boolean {
  return after < last;
}

export interface NewTurn {
  sessionId: string;
  classCode: string | null;
  /** The turn was decided on the assumption that the class is open. */
  needsOpenClass: boolean;
  turn: number;
  line: string;
}

/**
 * Stores each turn that is still valid: it comes next in its session, the session exists, and its class is open if
 * required. Checking in the insert saves a read for every turn.
 */
async function commitTurns(
  { sql, notifier }: Database,
  turns: NewTurn[],
): Promise<(turn: NewTurn) => boolean> {
  const rows = turns
    // A fixed order prevents deadlocks between servers.
    .toSorted((a, b) => (a.sessionId < b.sessionId ? -1 : 1))
    .map(({ sessionId, turn, line, classCode, needsOpenClass }) => {
      return raw`(${sessionId}, cast(${turn} as integer), ${line}, ${needsOpenClass ? classCode : null})`;
    });

  const inserted = await raw<{ session_id: string }>`insert into turns (session_id, turn, line, played_at)
    select column1, column2, column3, cast(${Date.now()} as bigint) from (values ${raw.join(rows)}) as given
    where exists (select 1 from turns where session_id = column1 and turn = column2 - 1)
      and exists (select 1 from seats where session_id = column1)
      and not exists (select 1 from classes where code = column4 and open = 0)
    on conflict do nothing returning session_id`.execute(sql);

  const stored = new Set(inserted.rows.map((row) => row.session_id));
  const classes = new Set(turns.flatMap((turn) => turn.classCode ?? []));
  await notifier.publish([...stored, ...classes]);
  return (turn) => stored.has(turn.sessionId);
}
