import { once } from "node:events";
import { connect } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { GREEDY, serve, serveSuite, verdict } from "./support/api.ts";
import { newSqlite } from "./support/databases.ts";

const MIB = 1024 * 1024;
const api = serveSuite(newSqlite, GREEDY);

it("refuses a turn whose reply would pass 16 MiB, and stores nothing", async () => {
  const seat = await api.create("greedy");
  expect((await api.send(seat, `say ${16 * MIB}`)).body).toMatchObject({
    status: 422,
    code: "limit_exceeded",
    detail: expect.stringContaining("16 MiB"),
  });
  expect((await api.read(seat)).body.turn).toBe(0);
});

it("drops the oldest of those who never read once they hold 64 MiB, and nobody else", async () => {
  const seat = await api.create("greedy");
  await api.play(seat, `say ${15 * MIB}`);
  const bystander = await api.create("stats");
  const stream = await api.stream(bystander);

  const sockets = [];
  for (let count = 0; count < 7; count++) {
    const socket = connect(api.port, "127.0.0.1").on("error", () => {});
    onTestFinished(() => socket.destroy());
    const head = `GET /api/v1/sessions/${seat.id}?after=0 HTTP/1.1\r\nHost: here\r\nConnection: close`;
    socket.write(`${head}\r\nAuthorization: Bearer ${seat.token}\r\n\r\n`);
    await once(socket, "readable");
    sockets.push(socket);
  }

  const isWhole = async (socket) => {
    await new Promise((closed) => socket.on("data", () => {}).on("close", closed));
    return socket.bytesRead > 15 * MIB;
  };
  expect([await isWhole(sockets[0]), await isWhole(sockets[6])]).toEqual([false, true]);
  await api.play(bystander, "1");
  await expect.poll(() => stream.ids().at(-1)).toBe(1);
});

it("plays on, and computes for others, while a setup runs", async () => {
  const slow = await serve({ args: [...GREEDY, "--trust-proxy"] });
  const from = (address) => ({ headers: { "x-forwarded-for": address } });
  let isAnswered = false;
  const body = { program: "greedy", options: { ms: 60_000 } };
  for (const _ of [1, 2]) {
    slow.call("POST", "/sessions", { body, ...from("192.0.2.1") }).then(
      () => (isAnswered = true),
      () => {},
    );
  }

  await slow.play(await slow.create("stats"), "1", "2");
  const tool = await slow.call("POST", "/tools/crud", { body: { pounds: 1, days: 5 }, ...from("192.0.2.2") });
  expect([tool.body, isAnswered]).toEqual([{ pounds: "2" }, false]);
  expect(await slow.stop()).toBe(0);
});

it("outlives a setup that takes too much memory, or throws", async () => {
  const own = await serve({ args: GREEDY });
  const hoarding = await own.call("POST", "/sessions", {
    body: { program: "greedy", options: { vice: "hoard" } },
  });
  expect(hoarding.body).toMatchObject({ status: 422, detail: expect.stringContaining("MiB of memory") });

  const body = JSON.stringify({ program: "greedy", options: { vice: "throw" } });
  const request = { method: "POST", headers: { "content-type": "application/json" }, body };
  const thrown = await (await fetch(`${own.url}/api/v1/sessions`, request)).json();
  expect(thrown).toMatchObject({ code: "program_fault", detail: expect.not.stringContaining("secret") });
  await own.create("greedy");
});

it("stops a game whose turns are slow, and no other from its address", async () => {
  const limited = await serve({ args: [...GREEDY, "--rate-limit", "600"] });
  const [slow, other] = [await limited.create("greedy"), await limited.create("greedy")];
  await limited.play(slow, "work 1000");
  expect(verdict(await limited.send(slow, "work 1000"))).toBe("429 rate_limited");
  await limited.play(other, "work 0");
});

it("plays a session with a large setup on a server that has never seen it", async () => {
  const text = "Dust. ".repeat(10_000).trim();
  const world = `format: 1\ntitle: T\nstart: a\ndanger: 0\nrooms:\n  a: { name: A, text: A., exits: [b] }\n  b: { name: B, text: ${text}, ending: exit }`;
  const database = await newSqlite();
  const first = await serve({ database });
  const seat = await first.create("castle", { world });
  await first.stop();
  const cold = await serve({ database });
  expect(JSON.stringify((await cold.play(seat, "1")).events)).toContain(text);
});
