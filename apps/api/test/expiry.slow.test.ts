import { readFileSync } from "node:fs";
import Libsql from "libsql";
import { expect, it } from "vitest";
import { command, serve, verdict } from "./support/api.ts";
import { dump, newSqlite, onBothDatabases, query } from "./support/databases.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** Starts a server whose clock may be wrong, and waits for its first look for idle data. */
async function sweep(database, { keepDays = 90, daysAhead = 0 } = {}) {
  const clock = `const{now}=Date;Date.now=()=>now()+(${daysAhead * DAY_MS})`;
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${clock}` };
  const api = await serve({
    database,
    env,
    args: [...(keepDays ? ["--keep-days", String(keepDays)] : []), "--log-level", "debug"],
  });
  await expect.poll(() => api.output.stderr).toContain("Deleted idle");
  return api;
}

onBothDatabases("housekeeping", (newDatabase) => {
  it("deletes idle sessions and classes, but not a quiet student of a class in use", async () => {
    const database = await newDatabase();
    const api = await serve({ database });
    const idle = await Promise.all(
      Array.from({ length: 220 }, () => api.create("rps", { opponent: "remote" })),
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

    await api.stop();

    const before = await dump(database);
    for (const keepDays of [null, 92]) await (await sweep(database, { keepDays })).stop();
    expect(await dump(database)).toBe(before);

    const swept = await sweep(database);
    const stored = await dump(database);
    for (const { id, code } of [...idle, gone, idleClass]) expect(stored).not.toContain(id ?? code);
    for (const { id, code } of [resumed, quiet, busy, usedClass, emptyClass])
      expect(stored).toContain(id ?? code);
    expect(verdict(await swept.send(idle[0], "Sam"))).toBe("404 unknown_session");
  });

  it("counts a reading of the results as use, and says how long a class is kept", async () => {
    const database = await newDatabase();
    const api = await sweep(database);
    const created = await api.createClass();
    await query(database, `update classes set changed_at = changed_at - ${80 * DAY_MS}`);
    const listed = async () =>
      JSON.parse((await command(["classes", "--json", "--database", database])).stdout)[0].keptUntil;
    const daysTo = (date) => Math.ceil((Date.parse(date) - Date.now()) / DAY_MS);
    expect(daysTo(await listed())).toBe(9);

    const { keptUntil } = (await api.host(created, "GET", "/results")).body;
    expect([daysTo(keptUntil), await listed()]).toEqual([89, keptUntil]);
  });

  it("deletes nothing because of one start with a clock that is years out, then or later", async () => {
    const database = await newDatabase();
    const seats = [];
    for (const daysAhead of [0, 3_650, -9_000, 0]) {
      const api = await sweep(database, { daysAhead });
      seats.push(await api.create("stats"), await api.join((await api.createClass()).code));
      for (const seat of seats) expect((await api.read(seat)).status).toBe(200);
      await api.stop();
    }
  });

  it("finishes a deletion that a crash cut short, even when all else is kept", async () => {
    const database = await newDatabase();
    const api = await serve({ database });
    const seat = await api.create("stats");
    await api.stop();
    await query(database, "delete from seats");
    await sweep(database, { keepDays: 0 });
    expect(await dump(database)).not.toContain(seat.id);
  });
});

it("scrubs a removed student from a SQLite file once another program has stopped reading it", async () => {
  const database = await newSqlite();
  const api = await serve({ database });
  const created = await api.createClass();
  const seat = await api.join(created.code);
  await api.play(seat, "Forget me");
  const hasName = () =>
    [database, `${database}-wal`].some((file) => readFileSync(file).includes("Forget me"));

  const reader = new Libsql(database);
  reader.exec("begin; select count(*) from turns");
  expect((await api.host(created, "DELETE", `/students/${seat.id}`)).status).toBe(204);
  expect(hasName()).toBe(true);

  reader.exec("commit");
  await expect.poll(hasName).toBe(false);
});
