import { runNode } from "@parlor/harness/commands";
import { startServer } from "@parlor/harness/server";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { expectDocumented } from "./documented.ts";
import { runtime } from "./runtime.ts";

export const script = inject("script");
/** The flags that load `greedy.mjs`. */
export const GREEDY = ["--program", inject("greedy")];
/** Runs `parlor-server` to its end. */
export function command(args, options = {}) {
  return runNode(script, args, { ...runtime, ...options });
}

/** Starts a server that stops with the test. It has no rate limit unless its `args` give one. */
export async function serve(options = {}) {
  const server = await launch(options);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

/** Starts one server for the suite that calls this. The suite fails if the server logs a fault. */
export function serveSuite(newDatabase, args = []) {
  const api = {};
  beforeAll(async () => {
    const database = await newDatabase();
    Object.assign(api, await launch({ database, args }), { database });
  });
  afterAll(async () => {
    expect(await api.stop()).toBe(0);
    expect(api.output.stderr).not.toContain('"level":"error"');
  });
  return api;
}

/** Another server on a suite's PostgreSQL database. A SQLite file allows only one, so there it is the same server. */
export function secondServer(first) {
  const api = {};
  beforeAll(async () => {
    Object.assign(
      api,
      first.database.startsWith("postgres") ? await launch({ database: first.database }) : first,
    );
  });
  afterAll(async () => {
    expect(await api.stop()).toBe(0);
    expect(api.output.stderr).not.toContain('"level":"error"');
  });
  return api;
}

/** A reply's status and problem code, to compare in one go. */
export function verdict({ status, body }) {
  return `${status} ${body?.code}`;
}

async function launch({ args = [], ...options }) {
  const server = await startServer({ script, ...runtime, args: ["--rate-limit", "0", ...args], ...options });
  return { ...server, ...plainHttp(server.url) };
}

/** The API by plain HTTP, with none of the client's retrying. Every reply is held to the OpenAPI document. */
function plainHttp(url) {
  async function call(method, path, { token, body, raw = JSON.stringify(body), headers } = {}) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      body: raw,
      duplex: "half",
      headers: { ...(raw && { "content-type": "application/json" }), ...bearer(token), ...headers },
    });

    const text = Buffer.from(await response.arrayBuffer()).toString();
    const isJson = response.headers.get("content-type")?.endsWith("json");
    const reply = {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson && JSON.parse(text),
    };
    await expectDocumented(url, method, path, reply);
    return reply;
  }

  async function created(path, body) {
    const reply = await call("POST", path, { body });
    expect(reply.status, reply.text).toBe(201);
    return reply.body;
  }

  const create = (program, options, seed) => created("/sessions", { program, options, seed });
  const join = (code, token) => created("/join", { code, token });
  const send = ({ id, token }, text, prompt) =>
    call("POST", `/sessions/${id}/inputs`, { token, body: { text, prompt } });

  /** Sends inputs that must be accepted, and returns the last update. */
  async function play(seat, ...texts) {
    let update: unknown;
    for (const text of texts) {
      const reply = await send(seat, text);
      expect(reply.status, reply.text).toBe(200);
      update = reply.body;
    }
    return update;
  }

  return {
    call,
    create,
    join,
    send,
    play,
    createClass: (length = 6, title = undefined) => created("/classes", { length, title }),
    read: ({ id, token }, rest = "") => call("GET", `/sessions/${id}${rest}`, { token }),
    host: ({ code, token }, method, rest, body) => call(method, `/classes/${code}${rest}`, { token, body }),

    stream({ id, code, token }, lastEventId) {
      const path = id ? `/sessions/${id}/stream` : `/classes/${code}/stream`;
      const resume = lastEventId !== undefined && { "last-event-id": String(lastEventId) };
      return listen(`${url}/api/v1${path}`, { ...bearer(token), ...resume });
    },

    /** A remote match in which both have given their names. That is turns 1 and 2. */
    async match(options) {
      const first = await create("rps", { opponent: "remote", ...options });
      const second = await join(first.invite.code);
      await play(first, "Left");
      await play(second, "Right");
      return [first, second];
    },
  };
}

function bearer(token) {
  return token && { authorization: `Bearer ${token}` };
}

/** Opens a stream, and collects what comes. `ended` settles to whether the server ended it in good order. */
async function listen(url, headers) {
  const hangUp = new AbortController();
  onTestFinished(() => hangUp.abort());
  const response = await fetch(url, { headers, signal: hangUp.signal });
  expect(response.status).toBe(200);

  let text = "";
  const collect = new WritableStream({
    write(chunk) {
      text += chunk;
    },
  });
  const reading = response.body.pipeThrough(new TextDecoderStream()).pipeTo(collect);
  const field = (name) =>
    Array.from(text.matchAll(new RegExp(`^${name}: (.*)\n`, "gm")), ([, value]) => value);

  return {
    text: () => text,
    ids: () => field("id").map(Number),
    messages: () => field("data").map((data) => JSON.parse(data)),
    events: () => field("data").flatMap((data) => JSON.parse(data).events),
    close: () => hangUp.abort(),
    ended: reading.then(
      () => true,
      () => false,
    ),
  };
}

/** The message of each line in a server's log. */
export function logged({ output }) {
  return output.stderr
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).msg);
}
