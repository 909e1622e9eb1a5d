import { expect, it } from "vitest";
import { serve, verdict } from "./support/api.ts";

const create = (api, request) => api.call("POST", "/sessions", { body: { program: "stats" }, ...request });
const tryJoin = (api, code) => api.call("POST", "/join", { body: { code } });
const from = (address) => ({ headers: { "x-forwarded-for": address } });
const limited = (units, ...args) => serve({ args: ["--rate-limit", String(units), ...args] });

it("charges for creating and for tools, but not for play, and ignores a claimed address", async () => {
  const api = await limited(3);
  const seat = await api.create("stats");
  await api.createClass();
  await (await fetch(`${api.url}/api/v1/tools/crud`, { method: "POST" })).text();

  const refused = await create(api, from("192.0.2.1"));
  expect(verdict(refused)).toBe("429 rate_limited");
  expect(Number(refused.headers.get("retry-after"))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
  await api.play(seat, "1", "2", "3", "4", "5");
});

it("charges more for a large body, declared or not, and nothing for a refusal", async () => {
  const api = await limited(23);
  const large = '{"program":"stats"}'.padEnd(80 * 1024);
  const requests = [{ raw: large }, { raw: new Blob([large]).stream() }, { raw: large }, {}, {}];

  const statuses = [];
  for (const request of requests) statuses.push((await create(api, request)).status);
  expect(statuses).toEqual([201, 201, 429, 201, 429]);
});

it("charges for what is stored, and still takes an ending, a join and an ordinary game's turns", async () => {
  const api = await limited(10);
  const seat = await api.create("complement");
  let reply = { status: 200 };
  for (let count = 0; count < 100 && reply.status === 200; count++)
    reply = await api.send(seat, "ACGT".repeat(1_000));
  expect(verdict(reply)).toBe("429 rate_limited");

  await api.play(seat, "quit");
  // The limit is 8 KiB for each unit.
  expect((await api.read(seat, "/save")).text.length / 1024).toSatisfy((kib) => kib > 60 && kib < 80);
  await api.play(await api.join((await api.createClass()).code), "Sam", "1", "A");
});

it("charges for an input that ends a game", async () => {
  const api = await limited(10);
  const statuses = [];
  for (const seat of [await api.create("stats"), await api.create("stats")]) {
    await api.play(seat, "1");
    statuses.push((await api.send(seat, `quit${"\v".repeat(8_000)}`)).status);
  }
  expect(statuses).toEqual([200, 429]);
});

it("refuses a large body with a wrong token before parsing it, and limits such requests", async () => {
  const api = await limited(300);
  const seat = await api.create("stats");
  const verdicts = [];
  for (let count = 0; count < 4; count++) {
    verdicts.push(
      verdict(
        await api.call("POST", `/sessions/${seat.id}/inputs`, { token: "wrong", raw: "[".repeat(869_000) }),
      ),
    );
  }
  expect(verdicts).toEqual([...Array(2).fill("404 unknown_session"), ...Array(2).fill("429 rate_limited")]);
  await api.play(seat, "1");
});

it("stops small requests that take long well before their units run out, but not a join", async () => {
  const api = await limited(80);
  const { code } = await api.createClass();
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify({ operation: "expand", sequence: "10000000A\n6000000C" });

  let reply = { status: 400 };
  for (let sent = 0; sent < 35 && reply.status === 400; sent++) {
    await (await fetch(`${api.url}/api/v1/tools/dna`, { method: "POST", headers, body })).arrayBuffer();
    reply = await create(api, { body: { program: "castle", options: { world: "[".repeat(8_000) } } });
  }
  expect(reply.body).toMatchObject({ status: 429, detail: expect.stringContaining("server's time") });
  const seat = await api.join(code);
  expect(verdict(await api.read({ ...seat, token: "wrong" }))).toBe("429 rate_limited");
  await api.play(seat, "Sam");
});

it("lets a class join after oversized and wrong joins, while guessing stays limited", async () => {
  const api = await limited(120);
  const { code } = await api.createClass();
  for (let count = 0; count < 5; count++) {
    expect(verdict(await tryJoin(api, "x".repeat(1_000_000)))).toBe("413 limit_exceeded");
  }
  for (let guess = 0; guess < 121; guess++) expect((await tryJoin(api, `WRONG${guess}`)).status).toBe(404);
  await api.join(code);

  // Two guesses a second are let through now, so ten wait and the rest are refused at once.
  const statuses = [];
  for (let guess = 0; guess < 40; guess++) {
    tryJoin(api, `AGAIN${guess}`).then(
      ({ status }) => statuses.push(status),
      () => {},
    );
  }
  await expect.poll(() => statuses.filter((status) => status === 429).length).toBeGreaterThan(20);

  const joins = await Promise.all(Array.from({ length: 125 }, () => tryJoin(api, code)));
  // A guess holds a place while it is looked up, so the last places may be free only once all are answered.
  await expect.poll(() => statuses, { timeout: 10_000 }).toHaveLength(40);
  for (let late = 0; late < 3; late++) joins.push(await tryJoin(api, code));
  expect(joins.filter(({ status }) => status === 201)).toHaveLength(119);
  expect(new Set(joins.map(({ status }) => status))).toEqual(new Set([201, 429]));
});

it("believes only what a trusted proxy added, and counts an IPv6 network as one address", async () => {
  const api = await limited(1, "--trust-proxy");
  for (const [address, status] of [
    ["192.0.2.1", 201],
    ["192.0.2.2", 201],
    ["192.0.2.3, 192.0.2.1", 429],
    ["192.0.2.2:5000", 429],
    ["::ffff:192.0.2.1", 429],
    ["::ffff:192.0.2.4", 201],
    ["2001:db8:0:100::1", 201],
    ["[2001:DB8:0:1ff:a:b:c:d]:5000", 429],
    ["2001:db8:0:200::1", 201],
  ]) {
    expect([address, (await create(api, from(address))).status]).toEqual([address, status]);
  }
});
