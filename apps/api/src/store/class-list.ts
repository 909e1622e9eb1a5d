// The class queries for the server's command line, which needs no token.
import { sql as raw } from "kysely";
import type { Database, Sql } from "./database.ts";
import { LAST_PLAYED } from "./session-store.ts";

export interface ListedClass {
  code: string;
  title: string | null;
  length: number;
  open: boolean;
  students: number;
  /** The last join, answer or change by its host, in ISO 8601. */
  lastUsed: string;
}

/** Most recently used first. */
export async function listClasses(sql: Sql): Promise<ListedClass[]> {
  const rows = await sql
    .selectFrom("classes")
    .select(["code", "title", "length", "open", "changed_at"])
    .select(raw`(select count(*) from students where class_code = code and removed = 0)`.as("students"))
    .select(raw`(select max(${LAST_PLAYED}) from sessions where class_code = code)`.as("played_at"))
    .execute();

  return rows
    .map(({ code, title, length, open, students, changed_at, played_at }) => {
      const lastUsed = new Date(Math.max(Number(changed_at), Number(played_at))).toISOString();
      return { code, title, length, open: open === 1, students: Number(students), lastUsed };
    })
    .sort((a, b) => b.lastUsed.localeCompare(a.lastUsed));
}

/** False if there is no such class. */
export async function replaceToken(
  { sql, notifier }: Database,
  code: string,
  tokenHash: string,
): Promise<boolean> {
  const { numUpdatedRows } = await sql
    .updateTable("classes")
    .set({ token_hash: tokenHash, changed_at: Date.now() })
    .where("code", "=", code)
    .executeTakeFirstOrThrow();
  await notifier.publish([code]);
  return numUpdatedRows > 0n;
}
