import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import { expect, it, onTestFinished } from "vitest";
import { SqliteConnection } from "./connection.ts";

const INSERT = "insert into notes values (?, ?) returning author";

/** One connection as the server uses it, and another to see what has really been committed. */
function connect() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const [file, other] = [1, 2].map(() => new SqliteConnection(join(folder.path, "notes.db")));
  const run = (query, ...parameters) => file.run(query, parameters).rows;
  run("pragma journal_mode = wal");
  run("pragma max_page_count = 20");
  run("create table authors (id primary key)");
  run("create table notes (author references authors, note)");
  run("insert into authors values (1)");

  return { run, other, committed: () => other.run("select note from notes").rows.map(({ note }) => note) };
}

it.each([[INSERT, 1, "refused"], ["delete from notes"], ["begin"]])(
  "still commits after %j found the file locked",
  (...query) => {
    const { run, other, committed } = connect();
    other.run("begin");
    expect(() => run(...query)).toThrow(/locked/);
    other.run("commit");

    run("insert into notes values (1, 'alone')");
    expect(committed()).toEqual(["alone"]);
    for (const step of [["begin"], [INSERT, 1, "in a transaction"], ["commit"]]) run(...step);
    expect(committed()).toEqual(["alone", "in a transaction"]);
  },
);

it("commits what comes after a full disk and a deleted parent", () => {
  const { run, committed } = connect();
  expect(() => run(INSERT, 1, "x".repeat(1_000_000))).toThrow(/full/);
  run("rollback");
  expect(() => run(INSERT, 2, "orphan")).toThrow(/FOREIGN KEY/);
  run(INSERT, 1, "kept");
  expect(committed()).toEqual(["kept"]);
});

it("waits for the disk itself at each commit", () => {
  const { run } = connect();
  expect([...run("pragma synchronous"), ...run("pragma fullfsync")]).toEqual([
    { synchronous: 2 },
    { fullfsync: 1 },
  ]);
});
