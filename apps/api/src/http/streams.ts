import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS, overLimit } from "@parlor/core/engine";
import { HEARTBEAT_MS } from "@parlor/core/protocol";
import type { Context } from "hono";
import { type SSEMessage, type SSEStreamingApi, streamSSE } from "hono/streaming";
import type { Log } from "../log.ts";
import { DatabaseAway } from "../store/database.ts";
import type { Notices } from "../store/notices.ts";
import { Alarm } from "./alarm.ts";
import { Refused } from "./problems.ts";
import type { Env } from "./routes.ts";

/** Heartbeats flow to any reader that is reading, so a connection this still has stalled. */
const STALLED_MS = 4 * HEARTBEAT_MS;
const DATABASE_RETRY_MS = 1_000;
const HEARTBEAT = ":\n\n";

export interface Reading {
  message?: SSEMessage;
  /** Whether to read again at once, wait for news, or end the stream. */
  next: "read" | "wait" | "end";
}

export interface Feed {
  /** The session's id or the class's code, whose notices wake the stream. */
  topic: string;
  token: string;
  /** The least time between readings. */
  pauseMs?: number;
  /** Finds what the reader has yet to be told. A refusal ends the stream. */
  read(): Promise<Reading>;
}

/**
 * The open event streams. Nothing is queued for a reader: each stream reads the database when its last
 * message has gone out, so a slow reader costs one message of memory.
 */
export class Streams {
  readonly #notices: Notices;
  readonly #log: Log;
  readonly #byHolder = new Map<string, Set<SSEStreamingApi>>();
  #hasEnded = false;

  constructor(notices: Notices, log: Log) {
    this.#notices = notices;
    this.#log = log;
  }

  open(context: Context<Env>, feed: Feed): Response {
    const holder = `${feed.topic} ${feed.token}`;
    const held = this.#byHolder.get(holder) ?? new Set();
    if (held.size >= LIMITS.streamsPerToken) {
      const { error } = overLimit(`One token is limited to ${LIMITS.streamsPerToken} open streams.`);
      throw new Refused(error, 429, { "retry-after": String(HEARTBEAT_MS / 1000) });
    }

    // Without this, nginx holds events back until it has a buffer full.
    context.header("x-accel-buffering", "no");

    return streamSSE(context, async (stream) => {
      const { outgoing } = context.env;
      if (outgoing.destroyed || this.#hasEnded) return;
      outgoing.once("close", () => stream.abort()).setTimeout(STALLED_MS, () => outgoing.destroy());

      const alarm = new Alarm();
      const stopListening = this.#notices.listen(feed.topic, () => alarm.ring());
      stream.onAbort(() => alarm.ring());
      this.#byHolder.set(holder, held.add(stream));
      try {
        await pump(stream, feed, alarm);
      } catch (error) {
        // After a refusal, the reader reconnects and is told why.
        if (!(error instanceof Refused)) this.#log.error({ error }, "A stream failed");
      } finally {
        stopListening();
        held.delete(stream);
        if (held.size === 0) this.#byHolder.delete(holder);
      }
    });
  }

  /** Ends every stream, so that the server can stop. Readers resume elsewhere, or later. */
  endAll(): void {
    this.#hasEnded = true;
    for (const held of this.#byHolder.values()) for (const stream of held) stream.abort();
  }
}

async function pump(stream: SSEStreamingApi, feed: Feed, alarm: Alarm): Promise<void> {
  let heartbeatDue = 0;

  while (!stream.aborted) {
    const reading = await feed.read().catch((error) => {
      if (!(error instanceof DatabaseAway)) throw error;
    });

    if (reading?.message || performance.now() >= heartbeatDue) {
      await (reading?.message ? stream.writeSSE(reading.message) : stream.write(HEARTBEAT));
      heartbeatDue = performance.now() + HEARTBEAT_MS;
    }

    if (reading?.next === "end") return;
    if (feed.pauseMs) await sleep(feed.pauseMs);
    if (reading?.next === "read") continue;
    await alarm.sleep(reading ? Math.ceil(heartbeatDue - performance.now()) + 1 : DATABASE_RETRY_MS);
  }
}
