import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { expect, it, onTestFinished, vi } from "vitest";
import { createLog } from "../log.ts";
import { ChangeNotifier } from "../store/notifier.ts";
import { createBoundedServer } from "./connections.ts";
import { Streams } from "./streams.ts";

// The real interval would make each of these wait for up to a minute.
vi.mock("@parlor/core/protocol", () => ({ HEARTBEAT_MS: 200 }));

/** Serves one feed, and opens it. The response is paused until the test reads it. */
async function open(read) {
  const streams = new Streams(new ChangeNotifier(), createLog("error"));
  const app = new Hono().get("/", (context) =>
    streams.open(context, { topic: "topic", token: "token", read }),
  );
  const server = createBoundedServer().on("request", getRequestListener(app.fetch)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const [response] = await once(get(`http://127.0.0.1:${server.address().port}`), "response");
  return { server, response: response.on("error", () => {}) };
}

it("beats while it is quiet, and finds news whose notice was lost", async () => {
  const news = [];
  const { response } = await open(async () => ({ message: news.pop(), next: "wait" }));
  let text = "";
  response.on("data", (chunk) => {
    text += chunk;
  });

  await expect.poll(() => text).toMatch(/^(:\n\n){3,}$/);
  news.push({ data: "unannounced" });
  await expect.poll(() => text).toContain("data: unannounced\n\n");
});

it("reads only a little ahead of a reader that has stalled, and then drops it", async () => {
  const data = "x".repeat(1024 * 1024);
  let readings = 0;
  const { server } = await open(async () => ({ message: { data }, next: ++readings < 200 ? "read" : "end" }));

  await expect
    .poll(() => new Promise((resolve) => server.getConnections((_, open) => resolve(open))))
    .toBe(0);
  const atDrop = readings;
  await sleep(500);
  expect(readings).toBe(atDrop);
  // The system's own socket buffers take the first few.
  expect(readings).toBeLessThan(30);
});
