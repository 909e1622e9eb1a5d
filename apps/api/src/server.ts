import { once } from "node:events";
import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { getRequestListener } from "@hono/node-server";
import type { Registry } from "@parlor/core/engine";
import manifest from "../../../package.json" with { type: "json" };
import { createApp } from "./app.ts";
import { createBoundedServer } from "./http/connections.ts";
import { isReachable, localUrl, sharedUrls } from "./http/links.ts";
import { setSecurityHeaders } from "./http/security-headers.ts";
import { Streams } from "./http/streams.ts";
import { createLog, STRAY_ERROR } from "./log.ts";
import type { Settings } from "./settings.ts";
import { startExpiry } from "./store/expiry.ts";
import {
  describeDatabase,
  explainingFailure,
  isPostgresUrl,
  openDatabase,
  withDatabase,
} from "./store/open.ts";
import { recordAddress, recordedAddress } from "./store/server-address.ts";
import { lockDatabase } from "./store/sqlite/lock.ts";
import { serveTokenRequests } from "./store/token-requests.ts";

/** How long a stop waits for requests under way, and then for the database. */
const GRACE_MS = 3_000;
const IDLE_CHECK_MS = 20;

const LISTEN_FAILURES: Record<string, string> = {
  EADDRINUSE: "that port is already in use. Choose another with --port",
  EACCES: "this user may not use that port. Choose another with --port",
  EADDRNOTAVAIL: "that is not an address of this machine. Try --host 0.0.0.0",
  ENOTFOUND: "no address has that name. Try --host 0.0.0.0",
};

/** Listens, and opens the database. A failure is thrown with a one-line message for the operator. */
export async function startServer(
  programs: Registry,
  settings: Settings,
): Promise<{
  greeting: string;
  stop(): Promise<void>;
}> {
  // By default, V8 lets a heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const log = createLog(settings.logLevel);
  // An outside program may forget an `await`, or throw from a timer. Node passes both to this handler.
  process.on("uncaughtException", (error) => log.error({ error }, STRAY_ERROR));

  // The database is opened last, so that a start that fails has not migrated it.
  const isFile = !isPostgresUrl(settings.database);
  const unlock = isFile ? await claimFile(settings.database) : undefined;
  const server = createBoundedServer();
  const early: [IncomingMessage, ServerResponse][] = [];
  let answer: RequestListener = (...exchange) => void early.push(exchange);
  server.on("request", (request, response) => answer(request, response));
  const bound = await listen(server, settings);
  const database = await openDatabase(settings.database, "create").catch((error) => {
    server.close().closeAllConnections();
    throw error;
  });

  const streams = new Streams(database.notifier, log);
  const stopExpiry = startExpiry(database, settings.keepDays, log);
  const stopTokenRequests = isFile ? serveTokenRequests(settings.database, database, log) : undefined;

  async function stop(): Promise<void> {
    stopExpiry();
    stopTokenRequests?.();
    streams.endAll();
    await drain(server);

    const closing = database
      .close()
      .then(unlock, (error) => log.warn({ error }, "Could not close the database"));
    await Promise.race([closing, sleep(GRACE_MS, undefined, { ref: false })]);
  }

  const { publicUrl, keepDays } = settings;
  await recordAddress(database.sql, {
    host: bound.address,
    port: bound.port,
    publicUrl,
    keepDays,
    pid: process.pid,
  }).catch((error) => log.warn({ error }, "Could not record the server's address"));
  const publicUrls = (): [string, ...string[]] =>
    settings.publicUrl ? [settings.publicUrl] : sharedUrls(bound);

  const respond = getRequestListener(
    createApp({ programs, settings, database, streams, log, publicUrls }).fetch,
  );
  server.on("error", (error) => log.error({ error }, "Could not accept a connection"));
  answer = (request, response) => {
    setSecurityHeaders(response);
    void respond(request, response);
  };
  for (const exchange of early.splice(0)) answer(...exchange);

  log.info({ version: manifest.version, host: bound.address, port: bound.port }, "Started");
  return {
    greeting: greeting(localUrl(bound), publicUrls()[0], describeDatabase(settings.database)),
    stop: () => stop().then(() => log.info("Stopped")),
  };
}

/** Locks a SQLite file, or names the server that has it. Returns the function that unlocks it. */
async function claimFile(path: string): Promise<() => void> {
  const unlock = await explainingFailure(path, async () => lockDatabase(path));
  if (unlock) return unlock;

  const running = await withDatabase(path, ({ sql }) => recordedAddress(sql)).catch(() => undefined);
  const which = running
    ? `, at ${localUrl({ address: running.host, port: running.port })} (process ${running.pid})`
    : "";
  throw new Error(
    `Another Parlor server is already running on ${path}${which}. Stop it, or give this one its own --database.`,
  );
}

async function listen(server: Server, { host, port }: Settings): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${host}, port ${port}: ${LISTEN_FAILURES[code] ?? message}.`);
  }
}

/** Takes no more connections, and closes each open one once its request is answered. */
async function drain(server: Server): Promise<void> {
  const idleCheck = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idleCheck);
  clearTimeout(deadline);
}

function greeting(local: string, shared: string, database: string): string {
  const others = isReachable(shared)
    ? `Others can join at ${shared}`
    : "Only this machine can reach it. To let others on your network join, add --host 0.0.0.0";
  // Browser storage is per origin, and the local URL stays the same when the network changes.
  const teaching = `To run a class, open ${local}/classes on this machine`;
  return `Parlor is running at ${local}\n${others}\n${teaching}\nGames are kept in ${database}\n`;
}
