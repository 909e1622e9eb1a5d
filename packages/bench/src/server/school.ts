import { type ClassKey, createClient } from "@parlor/client";
import { unwrap } from "@parlor/core/engine";
import Libsql from "libsql";

const ANSWERS = 20;

/** Starts a class in which one student has given 20 answers, and returns it with that student's id. */
export async function modelClass(url: string): Promise<ClassKey & { student: string }> {
  const client = createClient(url);
  const created = unwrap(await client.createClass({ length: 8 }));
  const joined = unwrap(await client.join({ code: created.code }));
  const seat = client.seat(joined);
  for (const text of ["Sam", ...Array(ANSWERS).fill(["complement", "ACGT"]).flat()])
    unwrap(await seat.send(text));
  return { ...created, student: joined.id };
}

/** Runs SQL as another program would. */
export function openBeside(database: string): Libsql.Database {
  return new Libsql(database, { timeout: 5_000 });
}

/** Copies a model class's student into a class, made `daysAgo` if it is new. That is far quicker than playing. */
export function enrolCopies(
  file: Libsql.Database,
  model: { code: string; student: string },
  { code = model.code, students = 30, daysAgo = 0 },
): void {
  const age = daysAgo * 24 * 60 * 60 * 1000;
  file.exec(`
    begin;
    create temp table copies as
      with recursive counted(position) as (select 2 union all select position + 1 from counted limit ${students})
      select lower(hex(randomblob(12))) as copy, position from counted;
    insert or ignore into classes
      select '${code}', token_hash, title, length, seed, open, joined, changed_at - ${age}, questions, "each", mistake
      from classes where code = '${model.code}';
    insert into students select copy, '${code}', copy, position, null, 0, null from copies;
    insert into sessions select copy, '${code}', header from copies, sessions where id = '${model.student}';
    insert into seats select copy, 0, copy, null, null from copies;
    insert into turns
      select copy, turn, line, played_at - ${age} from turns, copies where session_id = '${model.student}' order by turn;
    drop table copies;
    commit;
  `);
}
