import { STUDENT_REMOVED } from "@parlor/core/classroom";
import {
  type Failure,
  fail,
  firstTurn,
  headerLine,
  newSeed,
  presentPage,
  RefusalError,
  type Registry,
  readTurn,
  refuse,
  type Snapshot,
  type Turn,
  turnLine,
  unwrap,
} from "@parlor/core/engine";
import type { SeatKey, Standing } from "@parlor/core/protocol";
import { LRUCache } from "lru-cache";
import { caller } from "../caller.ts";
import type { ComputePool } from "../compute/pool.ts";
import { hashToken, isId, rematchId } from "../http/secrets.ts";
import type { Database } from "../store/database.ts";
import { KeyedQueue } from "../store/keyed-queue.ts";
import * as store from "../store/session-store.ts";
import type { TurnLog } from "../store/turn-log.ts";
import type { SessionJobs } from "./jobs.ts";
import { type Reply, replyWith } from "./reply.ts";
import { Snapshots } from "./snapshots.ts";
import { unreadableSession } from "./stored-program.ts";
import { decideTurn, type ExpectedVersion, isSameVersion, type SeatInput } from "./turn.ts";

const MAX_CACHED_SEATS = 20_000;

/** A missing session and a wrong token get the same failure, so that ids cannot be probed. */
const UNKNOWN_SESSION: Failure = {
  code: "unknown_session",
  message: "There is no such game here for this token. It may have expired, or been deleted.",
};

/** Sessions on the server. Each input is decided against the stored log, and answered after it is committed. */
export class Sessions {
  readonly #database: Database;
  readonly #seats: ReturnType<typeof store.seatReader>;
  readonly #standings: ReturnType<typeof store.standingReader>;
  readonly #turns: TurnLog;
  readonly #snapshots: Snapshots;
  /** Each session runs one job at a time, so that its requests neither race nor starve other sessions. */
  readonly #queues = new KeyedQueue();
  /** Cached by `cacheKey`. An entry may be stale, which the commit detects. */
  readonly #lastSeen = new LRUCache<string, store.SeatRow>({ max: MAX_CACHED_SEATS });

  constructor(programs: Registry, database: Database, turns: TurnLog, compute: ComputePool<SessionJobs>) {
    this.#database = database;
    this.#seats = store.seatReader(database.sql);
    this.#standings = store.standingReader(database.sql);
    this.#turns = turns;
    this.#snapshots = new Snapshots(programs, turns, compute);
  }

  create(rows: store.NewSession): Promise<void> {
    return store.createSession(this.#database.sql, rows);
  }

  /** Takes the seat that an invitation offers, and returns its session's id. Undefined if there is none. */
  async accept(code: string, token: string): Promise<string | undefined> {
    const tokenHash = hashToken(token);
    // The code is looked up again after a claim, because a rematch may just have moved it to the next game.
    for (;;) {
      const id = await store.invitedTo(this.#database.sql, code);
      if (id === undefined) return undefined;
      if (await this.#seats.add({ id, tokenHash })) {
        await this.#database.notifier.publish([id]);
        return id;
      }
      // The same token may just have taken the last seat, in another request.
      if (
        !(await store.claimSeat(this.#database.sql, id, tokenHash)) &&
        !(await this.#seats.add({ id, tokenHash }))
      ) {
        refuse(fail("invitation_used", "This invitation has been used. Ask for a new one."));
      }
    }
  }

  /** The key to the same seat in the one next game. The first to ask creates it. */
  async rematch(key: SeatKey): Promise<SeatKey> {
    const { snapshot } = (await this.#queues.run(key.id, () => this.#read(key))).cached;
    if (snapshot.seats.length === 1)
      refuse(fail("rematch_unavailable", "Only a shared game has a rematch. Start a new session."));
    if (!snapshot.outcome) refuse(fail("session_not_ended", "A rematch can begin once this game has ended."));

    const next = { id: rematchId(key.id), token: key.token };
    if (!(await this.hasRematch(key))) {
      const { program, setup } = snapshot.origin;
      const first = await caller().run(() => firstTurn(program, newSeed(), setup));
      const header = headerLine(first.snapshot.origin);
      const line = turnLine(program, first.turn);
      await store.createRematch(this.#database.sql, key.id, { id: next.id, header, firstTurn: line });
    }
    await store.markPresent(this.#database.sql, next.id, hashToken(key.token));
    await this.#database.notifier.publish([key.id, next.id]);
    return next;
  }

  async hasRematch({ id, token }: SeatKey): Promise<boolean> {
    return (await this.#seats.add({ id: rematchId(id), tokenHash: hashToken(token) })) !== undefined;
  }

  /** Refuses a token that does not hold a seat in the session. */
  async authorize({ id, token }: SeatKey): Promise<store.SeatRow> {
    if (!isId(id)) throw new RefusalError(UNKNOWN_SESSION);

    const tokenHash = hashToken(token);
    const row = await this.#seats.add({ id, tokenHash });
    if (row) return row;
    throw new RefusalError(
      (await store.wasRemoved(this.#database.sql, id, tokenHash)) ? STUDENT_REMOVED.error : UNKNOWN_SESSION,
    );
  }

  /** A page of the seat's history after a turn, with its present view and prompt. */
  history(key: SeatKey, after = -1): Promise<Reply> {
    return this.#queues.run(key.id, async () => {
      const { row, cached } = await this.#read(key);
      const readTurns = await this.#turnsAfter(key, cached.snapshot, after);
      return caller().run(() => unwrap(replyWith(presentPage(cached.snapshot, row.seat, readTurns()))));
    });
  }

  /** The caller must have authorized the request. */
  async standing(id: string): Promise<Standing> {
    const standing = await this.#standings.add(id);
    if (!standing) throw new RefusalError(UNKNOWN_SESSION);
    return standing;
  }

  /**
   * Plays one input. It is decided against the cached state, and decided again if that was stale, as when another
   * server has committed a turn.
   */
  play(key: SeatKey, input: SeatInput): Promise<Reply> {
    return this.#queues.run(key.id, async () => {
      let expected = this.#readCached(key) ?? (await this.#read(key));
      for (;;) {
        const decided = await caller().run(() => decideTurn(key.id, expected, input));
        const next = decided.ok ? decided.value.next : undefined;
        if (next && (await this.#turns.append(next.turn))) {
          this.#snapshots.keep(key.id, next.cached);
          return unwrap(decided).reply;
        }

        const current = await this.#read(key);
        if (!next && isSameVersion(expected, current)) return unwrap(decided).reply;
        expected = current;
      }
    });
  }

  /** The save file holds the seed, so it is given only for a one-seat session that has ended. */
  async save(key: SeatKey): Promise<{ program: string; parts: AsyncGenerator<string> }> {
    const { row, cached } = await this.#queues.run(key.id, () => this.#read(key));
    const { snapshot } = cached;
    if (row.classCode !== null || snapshot.seats.length > 1) {
      const message = "A class's or a shared session has no save file, as it holds other people's secrets.";
      refuse(fail("save_unavailable", message));
    }
    if (!snapshot.outcome) {
      refuse(fail("session_not_ended", "The save file is ready once the session ends."));
    }

    // The header is read before the reply begins, so that a refusal can still be a status.
    const header =
      (await caller().measure(() => this.#turns.header(key.id))) ?? (await this.#refuseMissing(key));
    return { program: snapshot.origin.program.id, parts: this.#saveParts(key, header, snapshot.turn) };
  }

  /** Each part is read only when asked for. */
  async *#saveParts(key: SeatKey, header: string, last: number): AsyncGenerator<string> {
    yield header;
    for (let after = -1; after < last; ) {
      const lines = await caller().measure(() => this.#turns.page(key.id, after, last));
      if (lines.length === 0) await this.#refuseMissing(key);
      after += lines.length;
      yield lines.join("");
    }
  }

  /** Fetches a page of turns, and returns the function that parses them, whose time is the reader's. */
  async #turnsAfter(key: SeatKey, snapshot: Snapshot, after: number): Promise<() => Turn[]> {
    if (after >= snapshot.turn) return () => [];
    // A stream that is up to date needs only the last turn, which the snapshot holds.
    const latest = snapshot.seats.find((seat) => seat.latest?.turn === snapshot.turn)?.latest;
    if (latest?.turn === after + 1) return () => [latest];

    const lines = await this.#turns.page(key.id, after, snapshot.turn);
    if (lines.length === 0) return this.#refuseMissing(key);
    return () =>
      lines.map((line, index) =>
        unwrap(readTurn(snapshot.origin.program, line, after + 1 + index), unreadableSession),
      );
  }

  #readCached(key: SeatKey): ExpectedVersion | undefined {
    const row = this.#lastSeen.get(cacheKey(key));
    const cached = row && this.#snapshots.peek(key.id);
    return cached && { row, cached };
  }

  async #read(key: SeatKey): Promise<ExpectedVersion> {
    const row = await this.authorize(key);
    this.#lastSeen.set(cacheKey(key), row);
    const cached = await this.#snapshots.at(key.id, row.lastTurn);
    return cached ? { row, cached } : this.#refuseMissing(key);
  }

  /**
   * Throws for missing turns: either the session was just deleted, which `authorize` reports, or its log is
   * damaged.
   */
  async #refuseMissing(key: SeatKey): Promise<never> {
    await this.authorize(key);
    throw new Error("A stored session lacks some of its turns.");
  }
}

/** A token has no spaces, so this key is unique. */
function cacheKey({ id, token }: SeatKey): string {
  return `${id} ${token}`;
}
