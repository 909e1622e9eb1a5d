import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@parlor/harness/commands";
import { expect, it, onTestFinished } from "vitest";
import { command, serve, verdict } from "./support/api.ts";
import { newSqlite, onBothDatabases, query } from "./support/databases.ts";

function newFolder() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

const failure = (line) => ({ code: 1, stdout: "", stderr: expect.stringMatching(line) });

it("backs up a busy server to a private file that holds every acknowledged turn", async () => {
  const [database, cwd] = [await newSqlite(), newFolder()];
  const api = await serve({ database });
  const seat = await api.create("stats");
  await api.play(seat, "1", "2");

  let finished: unknown;
  const backup = command(["backup", "Monday's copy.db", "--database", database], { cwd });
  void backup.then((result) => (finished = result));
  while (!finished) await api.play(seat, "3");
  expect(finished).toEqual({
    code: 0,
    stdout: expect.stringContaining("0 classes and 1 session."),
    stderr: "",
  });

  const copy = join(cwd, "Monday's copy.db");
  expect(readdirSync(cwd)).toEqual(["Monday's copy.db"]);
  expect(statSync(copy).mode & 0o077).toBe(0);
  const { events } = (await (await serve({ database: copy })).read(seat)).body;
  expect(events.flatMap((event) => event.value ?? []).join("")).toMatch(/^123+$/);
});

it("leaves nothing behind when it cannot back up, and never replaces a file", async () => {
  const [database, cwd] = [await newSqlite(), newFolder()];
  const api = await serve({ database });
  await api.create("stats");
  await api.stop();

  const damaged = readFileSync(database);
  writeFileSync(join(cwd, "damaged.db"), damaged.fill(0xff, damaged.length - 4096));
  writeFileSync(join(cwd, "empty.db"), "");
  const attempts = [
    ["empty.db", database, /exists already/],
    ["nowhere/copy.db", database, /no folder/],
    ["copy.db", "parlor.db", /parlor\.db: there is no such file/],
    ["copy.db", "empty.db", /never run on it/],
    ["copy.db", "damaged.db", /Cannot write the backup.*(malformed|damaged)/],
    ["copy.db", "postgres://127.0.0.1/parlor", /pg_dump/],
  ];
  for (const [file, source, line] of attempts) {
    expect(await command(["backup", file, "--database", source], { cwd })).toEqual(failure(line));
  }
  expect(readdirSync(cwd).filter((name) => !name.startsWith("damaged.db"))).toEqual(["empty.db"]);
  expect(statSync(join(cwd, "empty.db")).size).toBe(0);
});

it("names the partial copy that a killed backup left", async () => {
  const [database, cwd] = [await newSqlite(), newFolder()];
  await serve({ database });
  mkdirSync(join(cwd, "Monday.db.partial-a1B2c3"));

  const { code, stderr } = await command(["backup", "Tuesday.db", "--database", database], { cwd });
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/Monday.db.partial-a1B2c3 is an unfinished backup/),
  ]);
});

it("makes no database in order to list its classes", async () => {
  const database = await newSqlite();
  expect(await command(["classes", "--database", database])).toEqual(failure(/no such file/));
  expect(existsSync(database)).toBe(false);
});

it("refuses a second server on a SQLite file, by any path, until the first has died", async () => {
  const database = await newSqlite();
  const first = await serve({ database });
  const alias = join(newFolder(), "alias.db");
  symlinkSync(database, alias);
  for (const path of [database, alias]) {
    await expect(serve({ database: path })).rejects.toThrow(`at ${first.url} (process ${first.pid})`);
  }
  await first.stop("SIGKILL");
  await (await serve({ database })).create("stats");
});

it("migrates nothing if it cannot listen", async () => {
  const database = await newSqlite();
  await query(database, readFileSync(new URL("fixtures/version-1.sql", import.meta.url), "utf8"));
  const before = readFileSync(database);
  await expect(serve({ database, port: (await serve()).port })).rejects.toThrow("already in use");
  expect(readFileSync(database).equals(before)).toBe(true);
});

it("makes a new link while no server runs", async () => {
  const database = await newSqlite();
  const api = await serve({ database });
  const { code } = await api.createClass();
  await api.stop();
  const [, token] = (await command(["classes", "link", code, "--database", database])).stdout
    .trim()
    .split("#token=");
  expect((await (await serve({ database })).host({ code, token }, "GET", "/results")).status).toBe(200);
});

onBothDatabases("a class whose private link is lost", (newDatabase) => {
  it("is listed, and gets a new link that replaces the old", async () => {
    const database = await newDatabase();
    const api = await serve({ database });
    const run = (...args) => command([...args, "--database", database]);
    const [lost, other] = [await api.createClass(6, "Period 2"), await api.createClass(9)];
    await api.host(other, "PATCH", "", { open: false });
    await api.play(await api.join(lost.code), "Sam");
    await api.host(lost, "DELETE", `/students/${(await api.join(lost.code)).id}`);

    const lastUsed = expect.toSatisfy((time) => Date.now() - Date.parse(time) < 60_000);
    expect(JSON.parse((await run("classes", "--json")).stdout)).toEqual([
      { code: lost.code, title: "Period 2", length: 6, open: true, students: 1, lastUsed, keptUntil: null },
      { code: other.code, title: null, length: 9, open: false, students: 0, lastUsed, keptUntil: null },
    ]);
    expect((await run("classes")).stdout).toMatch(
      new RegExp(`^${lost.code} +1 +open +[\\d-]{10} +no limit +Period 2$`, "m"),
    );

    const { stdout } = await run("classes", "link", lost.code.toLowerCase());
    const [page, token] = stdout.trim().split("#token=");
    expect(page).toBe(`${api.url}/classes/${lost.code}/results`);
    expect((await api.host({ ...lost, token }, "GET", "/results")).body.students).toMatchObject([
      { name: "Sam" },
    ]);
    expect(verdict(await api.host(lost, "GET", "/results"))).toBe("404 unknown_class");
    expect((await api.host(other, "GET", "/results")).status).toBe(200);
    expect((await run("classes", "link", lost.code, "--port", "81")).stdout).toMatch(
      /^http:..127.0.0.1:81\//,
    );
    expect(await run("classes", "link", "BCDFGHJK")).toEqual(failure(/No class has the code "BCDFGHJK"/));
  });
});
