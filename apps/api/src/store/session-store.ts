import type { SeatStatus } from "@parlor/core/protocol";
import { type RawBuilder, sql as raw } from "kysely";
import { Batcher } from "./batcher.ts";
import type { Sql } from "./database.ts";

export interface NewSession {
  id: string;
  classCode: string | null;
  header: string;
  /** The line of turn 0. */
  firstTurn: string;
  /** The hash of seat 0's token. */
  tokenHash: string;
  /** The invitation to seat 1, if there is one. */
  code: string | undefined;
}

/** A seat, with the facts about its session that can change between requests. */
export interface SeatRow {
  seat: number;
  lastTurn: number;
  classCode: string | null;
  classOpen: 0 | 1 | null;
}

interface HashedKey {
  id: string;
  tokenHash: string;
}

/** The number of a session's latest turn, for a query that has its id in `column`. */
export function lastTurnOf(column: string): RawBuilder<number> {
  return raw`(select max(turn) from turns where turns.session_id = ${raw.ref(column)})`;
}

/** When a session's latest turn was played, for a query on `sessions`. */
export const LAST_PLAYED: RawBuilder<number> = raw`(
  select played_at from turns where turns.session_id = sessions.id order by turn desc limit 1
)`;

/** Stores a new session's rows, within the caller's transaction. */
export async function insertSession(sql: Sql, session: NewSession): Promise<void> {
  const { id, classCode, header, firstTurn, tokenHash, code } = session;
  const taken = { session_id: id, seat: 0, token_hash: tokenHash, code: null };
  const free = code === undefined ? [] : [{ session_id: id, seat: 1, token_hash: null, code }];

  await sql.insertInto("sessions").values({ id, class_code: classCode, header }).execute();
  await sql
    .insertInto("seats")
    .values([taken, ...free])
    .execute();
  await sql
    .insertInto("turns")
    .values({ session_id: id, turn: 0, line: firstTurn, played_at: Date.now() })
    .execute();
}

/** Sessions and their seats. */
export class SessionStore {
  readonly #sql: Sql;
  readonly #seatReads = new Batcher((keys: HashedKey[]) => this.#readSeats(keys));

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  create(session: NewSession): Promise<void> {
    return this.#sql.transaction().execute((sql) => insertSession(sql, session));
  }

  seat(id: string, tokenHash: string): Promise<SeatRow | undefined> {
    return this.#seatReads.add({ id, tokenHash });
  }

  async header(id: string): Promise<string | undefined> {
    const row = await this.#sql
      .selectFrom("sessions")
      .select("header")
      .where("id", "=", id)
      .executeTakeFirst();
    return row?.header;
  }

  /** The id of the session that an invitation is to, whether or not it has been used. */
  async invitedTo(code: string): Promise<string | undefined> {
    const row = await this.#sql
      .selectFrom("seats")
      .select("session_id")
      .where("code", "=", code)
      .executeTakeFirst();
    return row?.session_id;
  }

  /** Gives an invitation's seat to a token, if it is still free. */
  async claim(code: string, tokenHash: string): Promise<void> {
    await this.#sql
      .updateTable("seats")
      .set({ token_hash: tokenHash })
      .where("code", "=", code)
      .where("token_hash", "is", null)
      .execute();
  }

  /** Whether this was the seat of a student who has been removed. */
  async wasRemoved(id: string, tokenHash: string): Promise<boolean> {
    const row = await this.#sql
      .selectFrom("students")
      .select("removed")
      .where("id", "=", id)
      .where("token_hash", "=", tokenHash)
      .executeTakeFirst();
    return row?.removed === 1;
  }

  async #readSeats(keys: HashedKey[]): Promise<(key: HashedKey) => SeatRow | undefined> {
    const ids = keys.map((key) => key.id);
    const rows = await this.#sql
      .selectFrom("seats")
      .innerJoin("sessions", "sessions.id", "seats.session_id")
      .leftJoin("classes", "classes.code", "sessions.class_code")
      .select(["id", "seat", "seats.token_hash", "class_code as classCode", "open as classOpen"])
      .select(lastTurnOf("sessions.id").as("lastTurn"))
      .where("seats.session_id", "in", ids)
      .execute();
    return ({ id, tokenHash }) => rows.find((row) => row.id === id && row.token_hash === tokenHash);
  }
}

/**
 * Reads a seat's status, or undefined if its session is gone. It is a separate query, so that turns do not pay for
 * it.
 */
export function seatStatusReader(sql: Sql): Batcher<string, SeatStatus | undefined> {
  return new Batcher(async (ids) => {
    const rows = await sql
      .selectFrom("seats")
      .leftJoin("students", "students.id", "seats.session_id")
      .leftJoin("classes", "classes.code", "students.class_code")
      .select(["session_id", "seats.token_hash as holder", "title", "open", "renamed"])
      .where("seats.session_id", "in", ids)
      .execute();

    return (id) => {
      const seats = rows.filter((row) => row.session_id === id);
      if (!seats[0]) return undefined;

      const { title, open, renamed } = seats[0];
      return {
        awaitingGuest: seats.some(({ holder }) => holder === null),
        class: open === null ? null : { title, open: open === 1, renamed },
      };
    };
  });
}
