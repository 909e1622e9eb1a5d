import type { Standing } from "@parlor/core/protocol";
import type { Sql } from "./database.ts";

/** A session's standing, or undefined if it is gone. It is apart from the seat's row, which every turn reads. */
export async function readStanding(sql: Sql, id: string): Promise<Standing | undefined> {
  const seats = await sql
    .selectFrom("seats")
    .leftJoin("students", "students.id", "seats.session_id")
    .leftJoin("classes", "classes.code", "students.class_code")
    .select(["seats.token_hash as holder", "title", "open", "renamed"])
    .where("seats.session_id", "=", id)
    .execute();
  if (!seats[0]) return undefined;

  const { title, open, renamed } = seats[0];
  return {
    awaitingGuest: seats.some(({ holder }) => holder === null),
    class: open === null ? null : { title, open: open === 1, renamed },
  };
}
