import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { runNode } from "@parlor/harness/commands";
import { describe, expect, it, onTestFinished } from "vitest";
import { logged, script, serve, serveSuite } from "./support/api.ts";
import { newSqlite, onBothDatabases } from "./support/databases.ts";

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

it.each(["SIGHUP", "SIGINT"])("stops cleanly on %s, with everything in the one file", async (signal) => {
  const database = await newSqlite();
  const api = await serve({ database });
  const { id } = await api.create("stats");
  expect(await api.stop(signal)).toBe(0);
  expect(readFileSync(database).includes(id)).toBe(true);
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
    expect(logged(api)).toEqual(["Started", "Stopped"]);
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
