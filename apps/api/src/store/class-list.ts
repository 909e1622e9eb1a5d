// The list of classes for the server's command line, which needs no token.
import { sql as raw } from "kysely";
import type { Sql } from "./database.ts";
import { keptUntil } from "./expiry.ts";
import { LAST_PLAYED } from "./session-store.ts";

export interface ListedClass {
  code: string;
  title: string | null;
  length: number;
  open: boolean;
  students: number;
  /** The last join, answer, or visit by its host, in ISO 8601. */
  lastUsed: string;
  keptUntil: string | null;
}

/** Most recently used first. */
export async function listClasses(sql: Sql, keepDays: number): Promise<ListedClass[]> {
  const rows = await sql
    .selectFrom("classes")
    .select(["code", "title", "length", "open", "changed_at"])
    .select(raw`(select count(*) from students where class_code = code and removed = 0)`.as("students"))
    .select(raw`(select max(${LAST_PLAYED}) from sessions where class_code = code)`.as("played_at"))
    .execute();

  return rows
    .map(({ code, title, length, open, students, changed_at, played_at }) => {
      const time = Math.max(Number(changed_at), Number(played_at));
      const use = { lastUsed: new Date(time).toISOString(), keptUntil: keptUntil(time, keepDays) };
      return { code, title, length, open: open === 1, students: Number(students), ...use };
    })
    .sort((a, b) => b.lastUsed.localeCompare(a.lastUsed));
}
