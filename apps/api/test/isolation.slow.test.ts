// One user's load, or one author's slip, must not stop the others.
import { expect, it } from "vitest";
import { GREEDY, logged, serve, verdict } from "./support/api.ts";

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

it("limits heavy reads, while a class of 500 plays on at the same address", async () => {
  const api = await serve({ args: [...GREEDY, "--rate-limit", "600"] });
  const created = await api.createClass();
  const students = [];
  for (let count = 0; count < 500; count++) students.push(await api.join(created.code));

  const heavy = await api.create("greedy");
  await api.play(heavy, "say 4000000");
  // A setup is charged by its time, so these spend the address's 15 seconds.
  for (const ms of [8_000, 7_100]) await api.create("greedy", { ms });
  let read = { status: 200 };
  for (let count = 0; count < 200 && read.status === 200; count++) read = await api.read(heavy, "?after=0");
  expect(verdict(read)).toBe("429 rate_limited");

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
