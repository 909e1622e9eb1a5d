// What a client can make the server hold by being slow, or by never reading.
import { createServer, type Server, type ServerResponse } from "node:http";
import { KIB, LIMITS, MIB } from "@parlor/core/engine";
import { HEARTBEAT_MS } from "@parlor/core/protocol";

/** Longer than a proxy's usual minute, so that it never reuses a connection as this side closes it. */
const KEEP_ALIVE_MS = 65_000;
/** Even a quiet stream has heartbeats, so a connection on which nothing moves for this long has stalled. */
const STALLED_MS = 4 * HEARTBEAT_MS;

/** For all requests together: what they have sent, and what they have yet to read. */
const BACKLOG_BYTES = 64 * MIB;
/** A request that holds less is never dropped to make room. */
const SMALL_BYTES = 16 * KIB;
const CHECK_MS = 100;

/** A server on which every wait for a client is bounded, and so is the memory that the waiting takes. */
export function createBoundedServer(): Server {
  const server = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: STALLED_MS,
    connectionsCheckingInterval: HEARTBEAT_MS,
  }).setTimeout(STALLED_MS);

  /** The unfinished replies, oldest first. */
  const open = new Set<ServerResponse>();
  server.on("request", (_request, response) => {
    open.add(response.on("close", () => open.delete(response)));
  });

  const check = setInterval(() => shed(open), CHECK_MS).unref();
  return server.on("close", () => clearInterval(check));
}

/** Drops the oldest large holders until the rest fit. Whoever reads promptly is among the newest. */
function shed(open: Set<ServerResponse>): void {
  let total = 0;
  for (const response of open) {
    // A pipelined reply that never had its turn on the socket gets no close event.
    if (response.req.socket.destroyed) open.delete(response);
    else total += heldBytes(response);
  }

  for (const response of open) {
    if (total <= BACKLOG_BYTES) return;
    const bytes = heldBytes(response);
    if (bytes < SMALL_BYTES) continue;
    total -= bytes;
    response.req.socket.destroy();
  }
}

function heldBytes({ req: { headers, socket }, writableLength }: ServerResponse): number {
  const declared = headers["transfer-encoding"]
    ? LIMITS.requestBytes
    : Number(headers["content-length"] ?? 0);
  return Math.min(declared, socket.bytesRead) + writableLength;
}
