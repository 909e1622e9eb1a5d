import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@parlor/core/engine";
import { HEARTBEAT_MS } from "@parlor/core/protocol";
import type { Context } from "hono";
import { type SSEMessage, type SSEStreamingApi, streamSSE } from "hono/streaming";
import { DatabaseAway } from "../store/database.ts";
import type { Notices } from "../store/notifier.ts";
import type { Log } from "./log.ts";
import { Refused } from "./problems.ts";
import type { Env } from "./routes.ts";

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
  /** Each token's streams, oldest first, with their connections. */
  readonly #byHolder = new Map<string, Map<SSEStreamingApi, ServerResponse>>();
  #hasEnded = false;

  constructor(notices: Notices, log: Log) {
    this.#notices = notices;
    this.#log = log;
  }

  open(context: Context<Env>, feed: Feed): Response {
    // Without this, nginx holds events back until it has a buffer full.
    context.header("x-accel-buffering", "no");

    return streamSSE(context, async (stream) => {
      const { incoming, outgoing } = context.env;
      if (outgoing.destroyed || this.#hasEnded || incoming.method === "HEAD") return;
      outgoing.once("close", () => stream.abort());
      const release = this.#hold(`${feed.topic} ${feed.token}`, stream, outgoing);

      const alarm = new Alarm();
      const stopListening = this.#notices.listen(feed.topic, () => alarm.ring());
      stream.onAbort(() => alarm.ring());
      try {
        await pump(stream, feed, alarm);
      } catch (error) {
        // After a refusal, the reader reconnects and is told why.
        if (!(error instanceof Refused)) this.#log.error({ error }, "A stream failed");
      } finally {
        stopListening();
        release();
      }
    });
  }

  /** Ends every stream, so that the server can stop. Readers resume elsewhere, or later. */
  endAll(): void {
    this.#hasEnded = true;
    for (const held of this.#byHolder.values()) for (const stream of held.keys()) stream.abort();
  }

  /** A phone that changes network leaves a stream that looks open for many minutes, so the newest wins. */
  #hold(holder: string, stream: SSEStreamingApi, outgoing: ServerResponse): () => void {
    const held = this.#byHolder.get(holder) ?? new Map<SSEStreamingApi, ServerResponse>();
    this.#byHolder.set(holder, held.set(stream, outgoing));

    for (const [oldest, connection] of held) {
      if (held.size <= LIMITS.streamsPerToken) break;
      held.delete(oldest);
      connection.destroy();
    }

    return () => {
      if (held.delete(stream) && held.size === 0) this.#byHolder.delete(holder);
    };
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

/** Lets one loop sleep until there is news. News that comes while it is awake ends its next sleep at once. */
export class Alarm {
  #hasRung = false;
  #wake: (() => void) | undefined;

  ring(): void {
    this.#hasRung = true;
    this.#wake?.();
  }

  /** Sleeps until the alarm rings, or for `ms` at most. */
  async sleep(ms: number): Promise<void> {
    if (!this.#hasRung) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, ms);
      });
      clearTimeout(timer);
    }
    this.#hasRung = false;
  }
}
