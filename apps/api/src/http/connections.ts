// What a client can make the server hold by being slow, or by never reading.
import { createServer, type Server, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { KIB, LIMITS, MIB } from "@parlor/core/engine";
import { HEARTBEAT_MS } from "@parlor/core/protocol";

/** Longer than a proxy's usual minute, so that it never reuses a connection as this side closes it. */
const KEEP_ALIVE_MS = 65_000;
/** Even a quiet stream has heartbeats, so a connection on which nothing moves for this long has stalled. */
const STALLED_MS = 4 * HEARTBEAT_MS;

/** For all requests together: what they have sent, and what they have yet to read. */
const BACKLOG_BYTES = 64 * MIB;
/** A connection that holds less is never dropped to make room. */
const SMALL_BYTES = 16 * KIB;
const CHECK_MS = 100;

/** A server on which every wait for a client is bounded, and so is the memory that the waiting takes. */
export function createBoundedServer(): Server {
  const server = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: STALLED_MS,
    connectionsCheckingInterval: HEARTBEAT_MS,
  }).setTimeout(STALLED_MS);

  // By connection, since a set that every request entered and left would double the cost of garbage collection.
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

  const check = setInterval(() => dropLargest(replies), CHECK_MS).unref();
  return server.on("close", () => clearInterval(check));
}

/** Drops large holders, the oldest connection first, until the rest fit. */
function dropLargest(replies: Map<Socket, ServerResponse[]>): void {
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
