// Limits the time and memory that a slow client can take from the server.
import { createServer, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { KIB, LIMITS, MIB } from "@parlor/core/engine";
import { HEARTBEAT_MS } from "@parlor/core/protocol";

/** Longer than a proxy's usual minute, so that it never reuses a connection as this side closes it. */
const KEEP_ALIVE_MS = 65_000;
/** Even an idle stream has heartbeats, so a connection with no traffic for this long has stalled. */
const STALLED_MS = 4 * HEARTBEAT_MS;

/** The limit on buffered request and response bytes, across all connections. */
const BACKLOG_BYTES = 64 * MIB;
/** A connection that buffers less than this is never dropped. */
const SMALL_BYTES = 16 * KIB;
const CHECK_MS = 100;

/** Creates an HTTP server with those limits. */
export function createBoundedServer(): Server {
  const server = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: STALLED_MS,
    connectionsCheckingInterval: HEARTBEAT_MS,
  }).setTimeout(STALLED_MS);

  // Responses are tracked by connection. One set for all requests would double the cost of garbage collection.
  const replies = new Map<Socket, ServerResponse[]>();
  server.on("connection", (socket) => {
    replies.set(
      socket.on("close", () => replies.delete(socket)),
      [],
    );
  });
  server.on("request", ({ socket }, response) => {
    // A client may send many requests before it reads a reply. They are answered in order.
    const unfinished = replies.get(socket);
    unfinished?.push(response.on("finish", () => unfinished.shift()));
  });

  const check = setInterval(() => dropOldestOverLimit(replies), CHECK_MS).unref();
  return server.on("close", () => clearInterval(check));
}

/** Drops connections with large buffers, oldest first, until the total is within the limit. */
function dropOldestOverLimit(replies: Map<Socket, ServerResponse[]>): void {
  const holders: { socket: Socket; bytes: number }[] = [];
  let total = 0;
  for (const [socket, unfinished] of replies) {
    const bytes = unfinished.reduce((sum, response) => sum + heldBytes(response), 0);
    if (bytes >= SMALL_BYTES) holders.push({ socket, bytes });
    total += bytes;
  }

  for (const { socket, bytes } of holders) {
    if (total <= BACKLOG_BYTES) return;
    socket.destroy();
    total -= bytes;
  }
}

function heldBytes({ req: { headers, socket }, writableLength }: ServerResponse): number {
  const declared = headers["transfer-encoding"]
    ? LIMITS.requestBytes
    : Number(headers["content-length"] ?? 0);
  return Math.min(declared, socket.bytesRead) + writableLength;
}
