import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import Libsql from "libsql";
import { expect, it, onTestFinished } from "vitest";
import { DatabaseAway, ParentDeleted } from "./database.ts";
import { forKysely } from "./sqlite-connection.ts";

const INSERT = "insert into notes values (?, ?) returning author";

/** One connection as the server uses it, and another to see what has really been committed. */
function connect() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const [file, other] = [1, 2].map(() => new Libsql(join(folder.path, "notes.db")));
  file.exec(`
    pragma journal_mode = wal;
    pragma foreign_keys = on;
    pragma max_page_count = 20;
    create table authors (id primary key);
    create table notes (author references authors, note);
    insert into authors values (1);
  `);

  const { prepare } = forKysely(file);
  const run = (query, ...parameters) => prepare(query)[prepare(query).reader ? "all" : "run"](parameters);
  return { run, other, committed: () => other.prepare("select note from notes").pluck().all() };
}

it.each([[INSERT, 1, "refused"], ["delete from notes"], ["begin"]])(
  "still commits after %j found the file locked",
  (...query) => {
    const { run, other, committed } = connect();
    other.exec("begin immediate");
    expect(() => run(...query)).toThrow(DatabaseAway);
    other.exec("commit");

    run("insert into notes values (1, 'alone')");
    expect(committed()).toEqual(["alone"]);
    for (const step of [["begin"], [INSERT, 1, "in a transaction"], ["commit"]]) run(...step);
    expect(committed()).toEqual(["alone", "in a transaction"]);
  },
);

it("names a full disk and a deleted parent, and commits what comes next", () => {
  const { run, committed } = connect();
  expect(() => run(INSERT, 1, "x".repeat(1_000_000))).toThrow(DatabaseAway);
  run("rollback");
  expect(() => run(INSERT, 2, "orphan")).toThrow(ParentDeleted);
  run(INSERT, 1, "kept");
  expect(committed()).toEqual(["kept"]);
});
