import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import Libsql from "libsql";
import { expect, it } from "vitest";
import { serve, verdict } from "./support/api.ts";
import { dump, newSqlite, onBothDatabases, query } from "./support/databases.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** The status of a reply that may be a fault, which the OpenAPI document does not list. */
async function sendRaw({ url }, { id, token }, text) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify({ text }) };
  return (await fetch(`${url}/api/v1/sessions/${id}/inputs`, request)).status;
}

onBothDatabases("storage", (newDatabase) => {
  it("migrates once when several servers start together", async () => {
    const database = await newDatabase();
    const started = await Promise.allSettled([1, 2, 3].map(() => serve({ database })));
    const servers = started.flatMap(({ value }) => value ?? []);
    expect(servers).toHaveLength(database.startsWith("postgres") ? 3 : 1);
    const seat = await servers[0].create("stats");
    for (const server of servers) await server.play(seat, "1");
    expect(await query(database, "select version from parlor_schema")).toEqual([
      { version: 1 },
      { version: 2 },
      { version: 3 },
      { version: 4 },
    ]);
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

  it("lets no row that the database refuses fail the turns beside it", async () => {
    const database = await newDatabase();
    const api = await serve({ database });
    const seats = await Promise.all(Array.from({ length: 20 }, () => api.create("stats")));
    await query(
      database,
      database.startsWith("postgres:")
        ? `alter table turns add check (line not like '%"13"%')`
        : `create trigger unlucky before insert on turns when new.line like '%"13"%' begin select raise(abort, 'no'); end`,
    );

    const replies = await Promise.all(seats.map((seat, index) => sendRaw(api, seat, String(index + 1))));
    expect(replies).toEqual(seats.map((_, index) => (index + 1 === 13 ? 500 : 200)));
  });

  it("is unhealthy for as long as turns cannot be stored, though all can be read", async () => {
    const database = await newDatabase();
    const api = await serve({ database });
    const health = async () => (await fetch(`${api.url}/healthz`)).status;
    expect(await health()).toBe(200);
    expect(await dump(database)).toBe("");

    const [refuse, allow] = database.startsWith("postgres:")
      ? [
          "alter table turns add constraint no_room check (false)",
          "alter table turns drop constraint no_room",
        ]
      : [
          "create trigger no_room before insert on turns begin select raise(abort, 'no'); end",
          "drop trigger no_room",
        ];
    await query(database, refuse);
    expect(await health()).toBe(503);
    await query(database, allow);
    expect(await health()).toBe(200);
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

it("goes on reading while another program has a SQLite file locked, and then commits what waited", async () => {
  const database = await newSqlite();
  const api = await serve({ database });
  const [writing, reading] = [await api.create("stats"), await api.create("stats")];

  const other = new Libsql(database, { timeout: 5_000 });
  other.exec("begin immediate");
  const waiting = Promise.all([api.play(writing, "4"), api.create("quiz")]);
  for (let count = 0; count < 20; count++) expect((await api.read(reading)).status).toBe(200);
  other.exec("commit");

  await waiting;
  expect(await query(database, "select count(*) as turns from turns")).toEqual([{ turns: 4 }]);
});

it("refuses every waiting turn after one wait for a locked file, and then plays on", async () => {
  const database = await newSqlite();
  const api = await serve({ database, args: ["--rate-limit", "0"] });
  const seats = await Promise.all(Array.from({ length: 200 }, () => api.create("stats")));

  const other = new Libsql(database, { timeout: 5_000 });
  other.exec("begin immediate");
  const replies = [...seats, ...seats].map((seat) => sendRaw(api, seat, "1"));
  // A turn that had begun a wait of its own would now be committed.
  await Promise.race(replies);
  other.exec("commit");

  expect(new Set(await Promise.all(replies))).toEqual(new Set([503]));
  await api.play(seats[0], "1");
});
