// Classes and their rosters. Each change is published after it is committed.
import type { Label } from "@parlor/core/classroom";
import { ok, type Result } from "@parlor/core/engine";
import { type Expression, sql as raw, type SqlBool, type UpdateObject } from "kysely";
import { caller } from "../caller.ts";
import type { Database, Sql, Tables } from "./database.ts";
import { detachSessions, purge } from "./deletion.ts";
import { insertSession, lastTurnOf, type NewSession } from "./session-store.ts";

const USE_PRECISION_MS = 60 * 60 * 1000;

export type ClassRow = Tables["classes"];

export interface StudentRow {
  id: string;
  renamed: string | null;
  label: Label | null;
  lastTurn: number;
}

export function findClass(sql: Sql, code: string): Promise<ClassRow | undefined> {
  return sql.selectFrom("classes").selectAll().where("code", "=", code).executeTakeFirst();
}

/** Returns the row as it now is, or undefined if the class is gone. */
export function updateClass(
  sql: Sql,
  code: string,
  changes: UpdateObject<Tables, "classes">,
): Promise<ClassRow | undefined> {
  return sql.updateTable("classes").set(changes).where("code", "=", code).returningAll().executeTakeFirst();
}

/** False if the code is taken. */
export async function createClass(sql: Sql, row: Omit<ClassRow, "joined" | "changed_at">): Promise<boolean> {
  caller().chargeStorage(JSON.stringify(row));
  const { numInsertedOrUpdatedRows } = await sql
    .insertInto("classes")
    .values({ ...row, joined: 0, changed_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** Records that its host is using a class, unless that was done lately. Returns the time that is stored. */
export async function markUsed(sql: Sql, { code, changed_at }: ClassRow): Promise<number> {
  const now = Date.now();
  if (now - Number(changed_at) < USE_PRECISION_MS) return Number(changed_at);
  // The results can still be read from a database that cannot be written to.
  return updateClass(sql, code, { changed_at: now }).then(
    () => now,
    () => Number(changed_at),
  );
}

/** Stores the labels that `assign` changes, and returns all the students. Only one server at a time does this. */
export function relabel(
  database: Database,
  code: string,
  assign: (students: StudentRow[]) => Label[],
): Promise<StudentRow[]> {
  return database.sql.transaction().execute(async (sql) => {
    // Writing to the class's row locks it.
    await updateClass(sql, code, { joined: raw`joined` });
    const students = await readStudents(sql, code);
    const labels = assign(students);
    const changes = students.flatMap(({ id, label }, index) =>
      label === labels[index] ? [] : raw`(${id}, ${JSON.stringify(labels[index])})`,
    );
    if (changes.length > 0) {
      await raw`update students set label = column2 from (values ${raw.join(changes)}) as given where id = column1`.execute(
        sql,
      );
    }
    return students.map((student, index) => ({ ...student, label: labels[index] as Label }));
  });
}

/**
 * Adds a student with a new session, if `admit` agrees, and returns the student's id. A token that has
 * joined before gets its earlier id. Undefined means that the class is gone.
 */
export async function enrol(
  database: Database,
  code: string,
  session: NewSession,
  admit: (found: { open: boolean; students: number }) => Result<void>,
): Promise<Result<string> | undefined> {
  caller().chargeStorage(session.header, session.firstTurn, session.tokenHash, session.id);
  const enrolled = await database.sql.transaction().execute(async (sql) => {
    // Writing to the class's row locks it, so its joins happen one at a time, on every server.
    const found = await updateClass(sql, code, { joined: raw`joined + 1` });
    if (!found) return undefined;

    const roster = sql.selectFrom("students").where("class_code", "=", code);
    const earlier = await roster.select("id").where("token_hash", "=", session.tokenHash).executeTakeFirst();
    if (earlier) return ok(earlier.id);

    const { count } = await roster
      .select(({ fn }) => fn.countAll().as("count"))
      .where("removed", "=", 0)
      .executeTakeFirstOrThrow();
    const admitted = admit({ open: found.open === 1, students: Number(count) });
    if (!admitted.ok) return admitted;

    const student = {
      id: session.id,
      class_code: code,
      token_hash: session.tokenHash,
      position: found.joined,
    };
    await insertSession(sql, session);
    await sql
      .insertInto("students")
      .values({ ...student, renamed: null, label: null, removed: 0 })
      .execute();
    return ok(session.id);
  });

  await database.notifier.publish([code]);
  return enrolled;
}

export async function setOpen({ sql, notifier }: Database, code: string, open: boolean): Promise<void> {
  await updateClass(sql, code, { open: open ? 1 : 0, changed_at: Date.now() });
  const students = await readStudents(sql, code);
  await notifier.publish([code, ...students.map((student) => student.id)]);
}

/** Deletes a class with its students, if `condition` holds of its row. False if nothing was deleted. */
export async function deleteClass(
  database: Database,
  code: string,
  condition: Expression<SqlBool> = raw`true`,
): Promise<boolean> {
  const sessionIds = await database.sql.transaction().execute(async (sql) => {
    // Writing to the class's row locks it, so nobody joins meanwhile.
    const closing = sql.updateTable("classes").set({ open: 0 }).where("code", "=", code).where(condition);
    if ((await closing.executeTakeFirstOrThrow()).numUpdatedRows === 0n) return undefined;

    const ids = await detachSessions(sql, "class_code", code);
    await sql.deleteFrom("classes").where("code", "=", code).execute();
    return ids;
  });
  if (!sessionIds) return false;

  await database.notifier.publish([code, ...sessionIds]);
  await erase(database, sessionIds);
  return true;
}

/** False if the class has no such student. */
export function renameStudent(database: Database, code: string, id: string, name: string): Promise<boolean> {
  return changeStudent(database, code, id, { renamed: name, removed: 0 });
}

/** Deletes a student's name and session. False if the class has no such student. */
export function removeStudent(database: Database, code: string, id: string): Promise<boolean> {
  return changeStudent(database, code, id, { renamed: null, removed: 1 });
}

async function changeStudent(
  database: Database,
  code: string,
  id: string,
  change: Pick<Tables["students"], "renamed" | "removed">,
): Promise<boolean> {
  const changed = await database.sql.transaction().execute(async (sql) => {
    await updateClass(sql, code, { changed_at: Date.now() });
    const { numUpdatedRows } = await sql
      .updateTable("students")
      .set({ ...change, label: null })
      .where("id", "=", id)
      .where("class_code", "=", code)
      .where("removed", "=", 0)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;

    if (change.removed) await detachSessions(sql, "id", id);
    return true;
  });

  if (changed) await database.notifier.publish([code, id]);
  if (changed && change.removed) await erase(database, [id]);
  return changed;
}

async function erase({ sql, scrub }: Database, sessionIds: string[]): Promise<void> {
  await purge(sql, sessionIds);
  await scrub();
}

/** In the order in which they joined. */
export async function readStudents(sql: Sql, code: string): Promise<StudentRow[]> {
  const rows = await sql
    .selectFrom("students")
    .select(["id", "renamed", "label", lastTurnOf("students.id").as("lastTurn")])
    .where("class_code", "=", code)
    .where("removed", "=", 0)
    .orderBy("position")
    .execute();
  return rows.map((row) => ({ ...row, label: JSON.parse(row.label ?? "null") }));
}
