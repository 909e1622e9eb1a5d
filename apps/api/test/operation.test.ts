import { once } from "node:events";
import { connect } from "node:net";
import { runNode } from "@parlor/harness/commands";
import { describe, expect, it, onTestFinished } from "vitest";
import { script, serve, serveSuite, verdict } from "./support/api.ts";
import { newSqlite, onBothDatabases } from "./support/databases.ts";

const create = (api, request) => api.call("POST", "/sessions", { body: { program: "stats" }, ...request });

describe("starting", () => {
  async function expectOneLine(args, code, line, env = {}) {
    const finished = await runNode(script, args, { env: { PARLOR_DATABASE: await newSqlite(), ...env } });
    expect(finished).toEqual({ code, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
    expect(finished.stderr).toMatch(line);
    expect(finished.stderr).not.toContain("hunter2");
  }

  it.each([
    [["--port", "70000"], /--port.*0 to 65535/],
    [["--prot", "1"], /Did you mean --port/],
    [["--host", ""], /--host.*must be an address/],
    [["--keep-days", "-1"], /--keep-days/],
    [["--public-url", "parlor.example"], /--public-url.*https:/],
    [["--database", "postgres:/parlor:hunter2@127.0.0.1/parlor"], /--database.*postgres:/],
    [["--database", "host=127.0.0.1 password=hunter2"], /--database.*postgres:/],
    [["--database", "mysql://parlor:hunter2@127.0.0.1/parlor"], /--database.*postgres:/],
  ])("explains %j in one line", (args, line) => expectOneLine(args, 2, line));

  it("names a variable that is wrong", () =>
    expectOneLine([], 2, /PARLOR_RATE_LIMIT/, { PARLOR_RATE_LIMIT: "lots" }));

  it("explains a busy port, and a database that does not answer", async () => {
    const { port, stop } = await serve();
    await expectOneLine(["--port", String(port)], 1, new RegExp(`port ${port}: .*already in use`));
    await stop();

    const database = `postgres://parlor:hunter2@127.0.0.1:${port}/parlor?password=a@hunter2`;
    await expectOneLine(["--database", database], 1, /Cannot open the database postgres:.*ECONNREFUSED/);
  });

  it("builds links on the public URL, and takes an empty variable for the default", async () => {
    const api = await serve({ env: { PARLOR_PUBLIC_URL: "https://parlor.example/", PARLOR_HOST: "" } });
    const { code, ...link } = await api.createClass();
    expect(link).toMatchObject({ url: `https://parlor.example/join/${code}`, reachable: true });
    expect(api.output.stdout).toContain("Others can join at https://parlor.example\n");
  });
});

onBothDatabases("stopping", (newDatabase) => {
  it("ends streams, answers the request under way, and exits with 0", async () => {
    const api = await serve({ database: await newDatabase() });
    const seat = await api.create("stats");

    const socket = connect(api.port, "127.0.0.1").setEncoding("utf8");
    onTestFinished(() => socket.destroy());
    const head = `POST /api/v1/sessions/${seat.id}/inputs HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer ${seat.token}`;
    socket.write(`${head}\r\nContent-Type: application/json\r\nContent-Length: 12\r\n\r\n{"text":`);

    const streams = [await api.stream(seat), await api.stream(await api.createClass())];
    const exit = api.stop();
    expect(await Promise.all(streams.map(({ ended }) => ended))).toEqual([true, true]);
    socket.write('"7"}');
    expect((await once(socket, "data"))[0]).toMatch(/^HTTP\/1.1 200.*Added 7/s);
    expect(await exit).toBe(0);
    expect(api.output.stderr).toBe("");
  });
});

describe("the rate limit", () => {
  const EXPANSION = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ operation: "expand", sequence: "10000000A\n6000000C" }),
  };
  const from = (address) => ({ headers: { "x-forwarded-for": address } });

  it("charges for creating, joining and tools, but not for play, and ignores a claimed address", async () => {
    const api = await serve({ args: ["--rate-limit", "4"] });
    const seat = await api.create("stats");
    await api.join((await api.createClass()).code);
    await (await fetch(`${api.url}/api/v1/tools/crud`, { method: "POST" })).text();

    const refused = await create(api, from("192.0.2.1"));
    expect(verdict(refused)).toBe("429 rate_limited");
    expect(Number(refused.headers.get("retry-after"))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
    await api.play(seat, "1", "2", "3", "4", "5");
  });

  it("charges more for a large body, declared or not, and nothing for a refusal", async () => {
    const api = await serve({ args: ["--rate-limit", "23"] });
    const large = '{"program":"stats"}'.padEnd(80 * 1024);
    const requests = [{ raw: large }, { raw: new Blob([large]).stream() }, { raw: large }, {}, {}];

    const statuses = [];
    for (const request of requests) statuses.push((await create(api, request)).status);
    expect(statuses).toEqual([201, 201, 429, 201, 429]);
  });

  it("stops small requests that take long well before their units run out, but not a join", async () => {
    const api = await serve({ args: ["--rate-limit", "80"] });
    const { code } = await api.createClass();
    const body = { program: "castle", options: { world: "[".repeat(8_000) } };

    let status = 400;
    for (let sent = 0; sent < 35 && status === 400; sent++) {
      await (await fetch(`${api.url}/api/v1/tools/dna`, EXPANSION)).arrayBuffer();
      status = (await api.call("POST", "/sessions", { body })).status;
    }
    expect(status).toBe(429);
    await api.join(code);
  });

  it("believes only what a trusted proxy added", async () => {
    const api = await serve({ args: ["--rate-limit", "1", "--trust-proxy"] });
    const statuses = [];
    for (const address of ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1", "192.0.2.2:5000"]) {
      statuses.push((await create(api, from(address))).status);
    }
    expect(statuses).toEqual([201, 201, 429, 429]);
  });
});

describe("every reply", () => {
  const api = serveSuite(newSqlite);

  it.each(["/", "/healthz", "/api/docs", "/api/v1/programs", "/api/v1/nothing"])(
    "%s is locked down",
    async (path) => {
      const { headers } = await fetch(api.url + path, { headers: { origin: "https://elsewhere.example" } });
      expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
      expect(headers.get("content-security-policy")).not.toContain("'unsafe");
      expect(headers.get("x-content-type-options")).toBe("nosniff");
      expect(headers.get("referrer-policy")).toBe("no-referrer");
      expect(headers.get("access-control-allow-origin")).toBeNull();
    },
  );

  it("is a problem for an unknown route or method", async () => {
    const [unknown, wrong] = [
      await fetch(`${api.url}/api/v2/programs`),
      await fetch(`${api.url}/api/v1/sessions`),
    ];
    expect(await unknown.json()).toMatchObject({ status: 404, code: "not_found" });
    expect(await wrong.json()).toMatchObject({ status: 405, code: "method_not_allowed" });
    expect(wrong.headers.get("allow")).toBe("POST");
  });
});

it("lets only the configured origins call the API, and shows them its errors", async () => {
  const api = await serve({ args: ["--cors-origin", "https://a.example/, https://b.example"] });
  async function allowed(origin, method) {
    const { headers } = await fetch(`${api.url}/api/v1/sessions/0`, { method, headers: { origin } });
    return headers.get("access-control-allow-origin");
  }
  expect(await allowed("https://a.example", "OPTIONS")).toBe("https://a.example");
  expect(await allowed("https://b.example", "GET")).toBe("https://b.example");
  expect(await allowed("https://c.example", "OPTIONS")).toBeNull();
});

it("logs each request as JSON when asked, with no token, code, seed or name", async () => {
  const api = await serve({ args: ["--log-level", "debug"] });
  const seat = await api.create("rps", { opponent: "remote" }, "a secret seed");
  await api.play(seat, "A private name");
  const created = await api.createClass();
  await api.host(created, "GET", "/results");
  for (const url of [seat.invite.url, `${api.url}/api/v1/classes/${created.code}/nothing`]) await fetch(url);
  await api.stop();

  const { stdout, stderr } = api.output;
  const lines = stderr.trim().split("\n");
  const expected = { method: "GET", route: "/api/v1/classes/:code/results", status: 200 };
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(expect.objectContaining(expected));
  for (const secret of [
    seat.token,
    seat.invite.code,
    created.token,
    created.code,
    "secret seed",
    "private name",
  ]) {
    expect(stdout + stderr).not.toContain(secret);
  }
});
