import type { Standing } from "@parlor/core/protocol";
import { Batches } from "./batches.ts";
import type { Sql } from "./database.ts";

/** Reads a session's standing, or undefined if it is gone. It is apart from the seat's row, which every turn reads. */
export function standingReader(sql: Sql): Batches<string, Standing | undefined> {
  return new Batches(async (ids) => {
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
