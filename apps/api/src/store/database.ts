import type { Kysely } from "kysely";
import type { ChangeNotifier } from "./notifier.ts";

/** Milliseconds since 1970. PostgreSQL returns these as text, so one that is read goes through `Number`. */
type Time = number;

export interface Tables {
  parlor_schema: { version: number };
  /** One row, with the `ServerAddress` of the server that started last, as JSON. */
  server_address: { id: 1; address: string };
  classes: {
    code: string;
    token_hash: string;
    title: string | null;
    length: number;
    /** The questions on the menu, with commas between them. Null for all. */
    questions: string | null;
    /** The quiz's options of these names. */
    each: number | null;
    mistake: string | null;
    seed: string;
    open: 0 | 1;
    /** Counts requests to join, and so puts the students in order. */
    joined: number;
    changed_at: Time;
  };
  /** A removed student keeps this row, with no name or session, so that they can be told of the removal. */
  students: {
    id: string;
    class_code: string;
    token_hash: string;
    position: number;
    renamed: string | null;
    /** A `Label`, as JSON. Null until the results are next read. */
    label: string | null;
    removed: 0 | 1;
  };
  /** `header` and the `line` of each turn are the lines of the session's save file. */
  sessions: { id: string; class_code: string | null; header: string };
  turns: { session_id: string; turn: number; line: string; played_at: Time };
  /** A free seat has a code and no token. */
  seats: {
    session_id: string;
    seat: number;
    token_hash: string | null;
    code: string | null;
    /** 1 in a rematch, until the seat's holder asks for it too. */
    absent?: 1 | null;
  };
}

export type Sql = Kysely<Tables>;

/** The server creates or migrates its database. The admin commands open an existing one unchanged. */
export type OpenMode = "create" | "existing";

/** An open database, with the few operations that differ between SQLite and PostgreSQL. */
export interface Database {
  sql: Sql;
  notifier: ChangeNotifier;
  /** Erases deleted data from the database's files, where the server can. It never throws. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

/** The database cannot be used just now. The same request may work later. */
export class DatabaseUnavailable extends Error {
  constructor(cause: Error & { code?: string }) {
    // A refused connection to a host with several addresses has a code but no message.
    super(cause.message || cause.code, { cause });
  }
}

/** A row refers to one that has just been deleted. */
export class ParentDeleted extends Error {}
