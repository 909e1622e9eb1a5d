// Sessions and their seats.
import type { Standing } from "@parlor/core/protocol";
import { type RawBuilder, sql as raw } from "kysely";
import { caller } from "../caller.ts";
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
  seats: number;
  /** The invitation to the other seats, if there are any. It is stored with seat 1. */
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
  const { id, classCode, header, firstTurn, tokenHash, code = null } = session;
  const seats = Array.from({ length: session.seats }, (_, seat) => ({
    session_id: id,
    seat,
    token_hash: seat === 0 ? tokenHash : null,
    code: seat === 1 ? code : null,
  }));

  await sql.insertInto("sessions").values({ id, class_code: classCode, header }).execute();
  await sql.insertInto("seats").values(seats).execute();
  await insertFirstTurn(sql, id, firstTurn);
}

async function insertFirstTurn(sql: Sql, id: string, line: string): Promise<void> {
  await sql.insertInto("turns").values({ session_id: id, turn: 0, line, played_at: Date.now() }).execute();
}

export function createSession(database: Sql, session: NewSession): Promise<void> {
  caller().chargeStorage(session.header, session.firstTurn, session.tokenHash);
  return database.transaction().execute((sql) => insertSession(sql, session));
}

/** The id of the session that an invitation is to, whether or not it has been used. */
export async function invitedTo(sql: Sql, code: string): Promise<string | undefined> {
  const row = await sql.selectFrom("seats").select("session_id").where("code", "=", code).executeTakeFirst();
  return row?.session_id;
}

/** Gives a token the first free seat, unless it has one or another takes that seat first. False if none is free. */
export async function claimSeat(sql: Sql, id: string, tokenHash: string): Promise<boolean> {
  const seats = sql.selectFrom("seats").where("session_id", "=", id);
  const free = await seats.select("seat").where("token_hash", "is", null).orderBy("seat").executeTakeFirst();
  if (!free) return false;
  await sql
    .updateTable("seats")
    .set({ token_hash: tokenHash })
    .where("session_id", "=", id)
    .where("seat", "=", free.seat)
    .where("token_hash", "is", null)
    .where(({ not, exists }) => not(exists(seats.select("seat").where("token_hash", "=", tokenHash))))
    .execute();
  return true;
}

/** Stores a session with the seats and tokens of an earlier one, unless it is stored already. */
export function createRematch(
  database: Sql,
  earlier: string,
  { id, header, firstTurn }: Pick<NewSession, "id" | "header" | "firstTurn">,
): Promise<void> {
  caller().chargeStorage(header, firstTurn, id);
  return database.transaction().execute(async (sql) => {
    const created = sql
      .insertInto("sessions")
      .values({ id, class_code: null, header })
      .onConflict((conflict) => conflict.doNothing());
    if ((await created.executeTakeFirstOrThrow()).numInsertedOrUpdatedRows === 0n) return;

    // Writing to the rows locks them, so that nobody takes a seat in the earlier game meanwhile.
    const ofEarlier = sql.updateTable("seats").where("session_id", "=", earlier);
    const seats = await ofEarlier.set({ session_id: earlier }).returningAll().execute();
    // An invitation that still has a seat to fill now leads to the new game.
    const hasFreeSeat = seats.some(({ token_hash }) => token_hash === null);
    if (hasFreeSeat) await ofEarlier.set({ code: null }).execute();
    await sql
      .insertInto("seats")
      .values(
        seats.map((seat) => ({
          ...seat,
          session_id: id,
          code: hasFreeSeat ? seat.code : null,
          absent: seat.token_hash === null ? null : (1 as const),
        })),
      )
      .execute();
    await insertFirstTurn(sql, id, firstTurn);
  });
}

export async function markPresent(sql: Sql, id: string, tokenHash: string): Promise<void> {
  await sql
    .updateTable("seats")
    .set({ absent: null })
    .where("session_id", "=", id)
    .where("token_hash", "=", tokenHash)
    .execute();
}

/** Whether this was the seat of a student who has been removed. */
export async function wasRemoved(sql: Sql, id: string, tokenHash: string): Promise<boolean> {
  const row = await sql
    .selectFrom("students")
    .select("removed")
    .where("id", "=", id)
    .where("token_hash", "=", tokenHash)
    .executeTakeFirst();
  return row?.removed === 1;
}

export function seatReader(sql: Sql): Batcher<HashedKey, SeatRow | undefined> {
  return new Batcher(async (keys) => {
    const ids = keys.map((key) => key.id);
    const rows = await sql
      .selectFrom("seats")
      .innerJoin("sessions", "sessions.id", "seats.session_id")
      .leftJoin("classes", "classes.code", "sessions.class_code")
      .select(["id", "seat", "seats.token_hash", "class_code as classCode", "open as classOpen"])
      .select(lastTurnOf("sessions.id").as("lastTurn"))
      .where("seats.session_id", "in", ids)
      .execute();
    return ({ id, tokenHash }) => rows.find((row) => row.id === id && row.token_hash === tokenHash);
  });
}

/**
 * Reads a seat's status, or undefined if its session is gone. It is a separate query, so that turns do not pay for
 * it.
 */
export function standingReader(sql: Sql): Batcher<string, Standing | undefined> {
  return new Batcher(async (ids) => {
    const rows = await sql
      .selectFrom("seats")
      .leftJoin("students", "students.id", "seats.session_id")
      .leftJoin("classes", "classes.code", "students.class_code")
      .select(["session_id", "seat", "absent", "seats.token_hash as holder", "title", "open", "renamed"])
      .where("seats.session_id", "in", ids)
      .execute();

    return (id) => {
      const seats = rows.filter((row) => row.session_id === id);
      if (!seats[0]) return undefined;

      const { title, open, renamed } = seats[0];
      const awaited = seats.filter(({ holder }) => holder === null).length;
      const absent = seats.flatMap((row) => (row.absent ? row.seat : [])).sort();
      return {
        ...(absent.length > 0 && { absent }),
        awaitingGuest: awaited > 0,
        ...(seats.length > 2 && { table: { seats: seats.length, awaited } }),
        class: open === null ? null : { title, open: open === 1, renamed },
      };
    };
  });
}
