import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { serve, verdict } from "./support/api.ts";
import { dump, newSqlite, onBothDatabases, query } from "./support/databases.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

onBothDatabases("storage", (newDatabase) => {
  it("migrates once when several servers start together", async () => {
    const database = await newDatabase();
    const servers = await Promise.all([1, 2, 3].map(() => serve({ database })));
    const seat = await servers[0].create("stats");
    for (const server of servers) await server.play(seat, "1");
    expect(await query(database, "select version from parlor_schema")).toEqual([{ version: 1 }]);
  });

  it("refuses a database from a newer release, and leaves it as it was", async () => {
    const database = await newDatabase();
    await query(database, fixture("version-1.sql"));
    await query(database, "insert into parlor_schema values (99)");
    const contents = async () => [
      await dump(database),
      existsSync(database) && readFileSync(database, "hex"),
    ];

    const before = await contents();
    await expect(serve({ database })).rejects.toThrow(
      /exited with 1\. error: .*version 99, from a newer Parlor.*\n$/,
    );
    expect(await contents()).toEqual(before);
  });

  it("refuses a database that another program is using, and adds nothing to it", async () => {
    const database = await newDatabase();
    await query(database, "create table sessions (cookie text)");
    await expect(serve({ database })).rejects.toThrow(/Cannot open the database .*"sessions" already exists/);
    await expect(query(database, "select * from classes")).rejects.toThrow(/classes/);
  });

  // Every later release must pass this with the fixtures unchanged.
  it("opens a version 1 database, and plays on", async () => {
    const database = await newDatabase();
    await query(database, fixture("version-1.sql"));
    const keys = JSON.parse(fixture("version-1-keys.json"));
    const api = await serve({ database, args: ["--keep-days", "0"] });

    for (const { turn, ...seat } of keys.programs) expect((await api.play(seat, "quit")).turn).toBe(turn + 1);
    expect((await api.play(keys.secondToMove, "paper")).view).toMatchObject({
      score: [0, 1],
      names: ["Left", "Right"],
    });
    expect((await api.join(keys.invitation)).update.seat).toBe(1);

    expect(verdict(await api.read(keys.removed))).toBe("410 student_removed");
    expect((await api.join(keys.class.code, keys.student.token)).id).toBe(keys.student.id);
    expect((await api.play(await api.join(keys.class.code), "Late", "1")).view.question.shown).toBe(
      keys.firstStrand,
    );
    expect((await api.host(keys.class, "GET", "/results")).body).toMatchObject({
      title: "Period 2",
      students: [
        { name: "Renamed", score: 1, attempts: 2, right: 1 },
        { name: "Late", score: 0 },
      ],
    });
  });

  it("deletes idle sessions and classes, but not a quiet student of a class in use", async () => {
    const database = await newDatabase();
    const api = await serve({ database });
    const idle = await Promise.all(
      Array.from({ length: 120 }, () => api.create("rps", { opponent: "remote" })),
    );
    const [resumed, idleClass, usedClass] = [
      await api.create("stats"),
      await api.createClass(),
      await api.createClass(),
    ];
    const [gone, quiet, busy] = await Promise.all(
      [idleClass, usedClass, usedClass].map(({ code }) => api.join(code)),
    );

    await query(database, `update turns set played_at = played_at - ${91 * DAY_MS}`);
    await query(database, `update classes set changed_at = changed_at - ${91 * DAY_MS}`);
    for (const seat of [resumed, busy]) await api.play(seat, "1");
    const emptyClass = await api.createClass();

    await Promise.all(["0", "92"].map((days) => serve({ database, args: ["--keep-days", days] })));
    expect((await api.read(idle[0])).status).toBe(200);

    await serve({ database });
    const stored = await dump(database);
    for (const { id, code } of [...idle, gone, idleClass]) expect(stored).not.toContain(id ?? code);
    for (const { id, code } of [resumed, quiet, busy, usedClass, emptyClass])
      expect(stored).toContain(id ?? code);
    expect(verdict(await api.send(idle[0], "Sam"))).toBe("404 unknown_session");
  });

  it("follows the log when the database is put back to an earlier state", async () => {
    const database = await newDatabase();
    const api = await serve({ database });
    const seat = await api.create("stats");
    await api.play(seat, "1", "2", "3");
    await query(database, "delete from turns where turn > 1");
    expect((await api.play(seat, "9")).view.latest).toEqual(["1", "9"]);
  });
});

it("keeps a SQLite file private, in WAL mode, and whole in itself after a stop", async () => {
  const [database, copy] = [await newSqlite(), await newSqlite()];
  const api = await serve({ database });
  const seat = await api.create("stats");
  expect(statSync(database).mode & 0o077).toBe(0);
  expect(await query(database, "select * from pragma_journal_mode")).toEqual([{ journal_mode: "wal" }]);

  await api.stop();
  writeFileSync(copy, readFileSync(database));
  await (await serve({ database: copy })).play(seat, "1");
});

it("refuses a file that is not a database, and leaves it alone", async () => {
  const database = await newSqlite();
  writeFileSync(database, "Some notes that someone wants to keep.\n");
  await expect(serve({ database })).rejects.toThrow(/not a database/);
  expect(readFileSync(database, "utf8")).toBe("Some notes that someone wants to keep.\n");
});
