// One user's load, or one author's slip, must not stop the others.
import { expect, it } from "vitest";
import { GREEDY, logged, serve, verdict } from "./support/api.ts";
import { newSqlite } from "./support/databases.ts";

it("logs an outside program's stray errors, refuses a setup that grows without end, and plays on", async () => {
  const api = await serve({ args: GREEDY });
  const seat = await api.create("greedy");
  await api.play(seat, "reject", "timer");
  await expect.poll(() => api.output.stderr.match(/thrown outside any request/g)).toHaveLength(2);

  const grown = await api.call("POST", "/sessions", {
    body: { program: "greedy", options: { vice: "grow" } },
  });
  expect(verdict(grown)).toBe("422 limit_exceeded");
  await api.play(await api.create("greedy"), "say 1");
  expect(await api.stop()).toBe(0);
  expect(logged(api).at(-1)).toBe("Stopped");
});

it("answers each request with its own game, whatever a setup does to its process", async () => {
  const api = await serve({ args: GREEDY });
  const start = (vice) => api.call("POST", "/sessions", { body: { program: "greedy", options: { vice } } });

  expect((await start("chat")).status).toBe(201);
  expect((await api.create("castle")).update.program).toBe("castle");
  expect(verdict(await start("bytes"))).toBe("422 limit_exceeded");
  expect((await start("reject")).status).toBe(201);
  await expect.poll(() => api.output.stderr).toContain("No await");

  const body = JSON.stringify({ program: "greedy", options: { vice: "exit" } });
  const request = { method: "POST", headers: { "content-type": "application/json" }, body };
  expect((await fetch(`${api.url}/api/v1/sessions`, request)).status).toBe(500);
  await api.create("greedy");
});

it("limits heavy reads, while a class of 500 plays on at the same address", async () => {
  const database = await newSqlite();
  const unlimited = await serve({ database, args: GREEDY });
  const created = await unlimited.createClass();
  const students = [];
  while (students.length < 500) {
    students.push(...(await Promise.all(Array.from({ length: 50 }, () => unlimited.join(created.code)))));
  }
  const heavy = await unlimited.create("greedy");
  await unlimited.play(heavy, "say 4000000");
  const world = `format: 1\ntitle: T\nstart: a\nrooms:\n  a: { name: A, text: ${"Dust. ".repeat(10_000)}, exits: [b] }\n  b: { name: B, text: B., ending: exit }`;
  const castle = await unlimited.create("castle", { world });
  const slow = await unlimited.create("greedy");
  await unlimited.stop();

  // This limit gives an address two seconds, which one setup spends.
  const api = await serve({ database, args: [...GREEDY, "--rate-limit", "80"] });
  await api.create("greedy", { ms: 2_100 });
  let read = { status: 200 };
  for (let count = 0; count < 500 && read.status === 200; count++) read = await api.read(heavy, "?after=0");
  expect(verdict(read)).toBe("429 rate_limited");

  await api.play(castle, "look");
  await api.play(slow, "work 300", "work 0", "quit");
  for (let first = 0; first < students.length; first += 50) {
    await Promise.all(
      students.slice(first, first + 50).map(async (seat) => {
        await api.play(seat, "Sam", "1", "A");
        expect((await api.read(seat)).status).toBe(200);
      }),
    );
  }
  expect((await api.host(created, "GET", "/results")).body.students).toHaveLength(500);
}, 120_000);

it("counts the download of a save file as a read", async () => {
  const database = await newSqlite();
  const unlimited = await serve({ database });
  const seat = await unlimited.create("complement");
  await unlimited.play(seat, ...Array(60).fill("ACGT".repeat(8_000)), "quit");
  await unlimited.stop();

  const api = await serve({ database, args: [...GREEDY, "--rate-limit", "80"] });
  await api.create("greedy", { ms: 2_100 });
  // The download that reaches the limit is cut off, and the next is refused.
  const download = () => api.read(seat, "/save").then(verdict, () => "cut off");
  const verdicts = [await download()];
  while (verdicts.length < 500 && !verdicts.includes("429 rate_limited")) verdicts.push(await download());
  expect([verdicts[0], verdicts.at(-1)]).toEqual(["200 undefined", "429 rate_limited"]);
}, 60_000);
