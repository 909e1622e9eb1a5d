import { STUDENT_REMOVED, stepInClass } from "@parlor/core/classroom";
import {
  type Failure,
  LIMITS,
  MIB,
  overLimit,
  presentPage,
  presentTurn,
  type Registry,
  readTurn,
  step,
  turnLine,
  type Update,
  unwrap,
} from "@parlor/core/engine";
import type { SeatKey, Standing, TakenSeat } from "@parlor/core/protocol";
import { accepted, Refused } from "../http/problems.ts";
import { hashToken, isId } from "../secrets.ts";
import type { Database } from "../store/database.ts";
import { type SeatRow, SessionStore } from "../store/session-store.ts";
import { readStanding } from "../store/standing.ts";
import type { TurnLog } from "../store/turn-log.ts";
import type { Opening } from "./opening.ts";
import { Queues } from "./queues.ts";
import { type Folded, Snapshots } from "./snapshots.ts";

/** Said alike for a session that is not there and for another's token, so that neither can be told. */
const UNKNOWN_SESSION: Failure = {
  code: "unknown_session",
  message: "There is no such game here for this token. It may have expired, or been deleted.",
};

/** Sessions on the server: each request is judged on the log as it stands, and answered once committed. */
export class Sessions {
  readonly #database: Database;
  readonly #store: SessionStore;
  readonly #turns: TurnLog;
  readonly #snapshots: Snapshots;
  /** One job at a time for a session, so that its requests here neither race nor fold the log twice. */
  readonly #queues = new Queues();

  constructor(programs: Registry, database: Database, turns: TurnLog) {
    this.#database = database;
    this.#store = new SessionStore(database.sql);
    this.#turns = turns;
    this.#snapshots = new Snapshots(programs, this.#store, turns);
  }

  /** Stores a new session, whose seat 0 is the token's. `code` invites someone to a seat that is free. */
  async create({ opened, rows }: Opening, token: string): Promise<TakenSeat & { code: string | undefined }> {
    await this.#store.create(rows);
    this.#snapshots.keep(rows.id, {
      snapshot: opened.snapshot,
      bytes: Buffer.byteLength(rows.header + rows.opening),
    });
    return { id: rows.id, token, update: presentTurn(opened.snapshot, 0, opened.turn), code: rows.code };
  }

  /** Takes the seat that an invitation offers, and returns its session's id. Undefined if there is none. */
  async accept(code: string, token: string): Promise<string | undefined> {
    const id = await this.#store.invitedTo(code);
    if (id === undefined) return undefined;

    const tokenHash = hashToken(token);
    if (await this.#store.seat(id, tokenHash)) return id;

    await this.#store.claim(code, tokenHash);
    await this.#database.notices.publish([id]);
    if (await this.#store.seat(id, tokenHash)) return id;
    throw new Refused({
      code: "invitation_used",
      message: "This invitation has been used. Ask for a new one.",
    });
  }

  /** Refuses a token that does not hold a seat in the session. */
  async authorize({ id, token }: SeatKey): Promise<SeatRow> {
    if (!isId(id)) throw new Refused(UNKNOWN_SESSION);

    const tokenHash = hashToken(token);
    const row = await this.#store.seat(id, tokenHash);
    if (row) return row;
    throw new Refused(
      (await this.#store.wasRemoved(id, tokenHash)) ? STUDENT_REMOVED.error : UNKNOWN_SESSION,
    );
  }

  /** A page of the seat's history after a turn, with its present view and prompt. */
  async history(key: SeatKey, after = -1): Promise<Update> {
    const [{ seat }, { snapshot }] = await this.#queues.run(key.id, () => this.#read(key));
    const lines = await this.#turns.page(key.id, after, snapshot.turn);
    const turns = lines.map((line, index) =>
      unwrap(readTurn(snapshot.origin.program, line, after + 1 + index)),
    );
    return presentPage(snapshot, seat, turns);
  }

  /** How a session stands apart from its game. The caller has authorized the reader. */
  async standing(id: string): Promise<Standing> {
    const standing = await readStanding(this.#database.sql, id);
    if (!standing) throw new Refused(UNKNOWN_SESSION);
    return standing;
  }

  /** Plays one input. If another server commits a turn first, it is decided again after that one. */
  play(key: SeatKey, input: { text: string; prompt?: number | undefined }): Promise<Update> {
    return this.#queues.run(key.id, async () => {
      for (;;) {
        const [{ seat, classCode, classOpen }, { snapshot: before, bytes: stored }] = await this.#read(key);
        const given = { seat, text: input.text, prompt: input.prompt };
        const stepped =
          classCode === null ? step(before, given) : stepInClass(before, given, classOpen === 1);

        const { snapshot, turn, repeated } = accepted(stepped);
        if (repeated) return presentTurn(snapshot, seat, turn);

        const line = turnLine(snapshot.origin.program, turn);
        const bytes = stored + Buffer.byteLength(line);
        if (bytes > LIMITS.storedSessionBytes && !snapshot.outcome) {
          const limit = `${LIMITS.storedSessionBytes / MIB} MiB`;
          throw new Refused(
            overLimit(`A session on a server is limited to ${limit}. Type quit to end it.`).error,
          );
        }

        if (await this.#turns.append({ sessionId: key.id, classCode, turn: turn.turn, line })) {
          this.#snapshots.keep(key.id, { snapshot, bytes });
          return presentTurn(snapshot, seat, turn);
        }
      }
    });
  }

  /** The save file. It holds the seed, so it is only for a lone player who can no longer gain by it. */
  async save(key: SeatKey): Promise<{ program: string; text: string }> {
    const [{ classCode }, { snapshot }] = await this.#queues.run(key.id, () => this.#read(key));
    if (classCode !== null || snapshot.seats.length > 1) {
      const message = "A class's or a two-seat session has no save file, as it holds other people's secrets.";
      throw new Refused({ code: "save_unavailable", message });
    }
    if (!snapshot.outcome) {
      throw new Refused({
        code: "session_not_ended",
        message: "The save file is ready once the session ends.",
      });
    }

    let text = await this.#store.header(key.id);
    if (text === undefined) throw new Refused(UNKNOWN_SESSION);
    for await (const line of this.#turns.lines(key.id, -1, snapshot.turn)) text += line;
    return { program: snapshot.origin.program.id, text };
  }

  async #read(key: SeatKey): Promise<[SeatRow, Folded]> {
    const row = await this.authorize(key);
    const folded = await this.#snapshots.at(key.id, row.lastTurn);
    if (folded) return [row, folded];

    // Either it was deleted just now, which this reports, or its log has a hole.
    await this.authorize(key);
    throw new Error("A stored session lacks some of its turns.");
  }
}
