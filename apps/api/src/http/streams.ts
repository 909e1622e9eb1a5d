import { AsyncResource } from "node:async_hooks";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS, RefusalError } from "@parlor/core/engine";
import { HEARTBEAT_MS } from "@parlor/core/protocol";
import type { Context } from "hono";
import { type SSEMessage, type SSEStreamingApi, streamSSE } from "hono/streaming";
import type { Log } from "../log.ts";
import { DatabaseUnavailable } from "../store/database.ts";
import type { ChangeNotifier } from "../store/notifier.ts";
import type { Env } from "./routes.ts";

/** A body that reads each part only after the last was sent, so that a slow client costs one part of memory. */
export function streamBody(context: Context<Env>, parts: AsyncIterator<string>): ReadableStream<Uint8Array> {
  async function pull(body: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    try {
      const part = await parts.next();
      if (part.done) body.close();
      else body.enqueue(Buffer.from(part.value));
    } catch {
      // The status has been sent, so closing the connection is the only way to signal the failure.
      context.env.outgoing.destroy();
    }
  }
  // Each part is charged to the request that asked for the body.
  return new ReadableStream({ pull: AsyncResource.bind(pull) }, { highWaterMark: 0 });
}

const DATABASE_RETRY_MS = 1_000;
const HEARTBEAT = ":\n\n";

export interface FeedResult {
  message?: SSEMessage;
  /** Whether to read again at once, wait for a change, or end the stream. */
  next: "read" | "wait" | "end";
}

export interface Feed {
  /** The session's id or the class's code. A change to it wakes the stream. */
  topic: string;
  token: string;
  /** The least time between reads. */
  pauseMs?: number;
  /** Reads the next message for the client. A refusal ends the stream. */
  read(): Promise<FeedResult>;
}

/**
 * The open event streams. Nothing is queued: each stream reads the database after its last message was sent, so a
 * slow client costs one message of memory.
 */
export class Streams {
  readonly #notifier: ChangeNotifier;
  readonly #log: Log;
  /** Each token's streams, oldest first, with their connections. */
  readonly #byClient = new Map<string, Map<SSEStreamingApi, ServerResponse>>();
  #hasEnded = false;

  constructor(notifier: ChangeNotifier, log: Log) {
    this.#notifier = notifier;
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

      const wakeSignal = new WakeSignal();
      const stopListening = this.#notifier.listen(feed.topic, () => wakeSignal.wake());
      stream.onAbort(() => wakeSignal.wake());
      try {
        await pump(stream, feed, wakeSignal);
      } catch (error) {
        // After a refusal, the client reconnects and gets the error then.
        if (!(error instanceof RefusalError)) this.#log.error({ error }, "A stream failed");
      } finally {
        stopListening();
        release();
      }
    });
  }

  /** Ends every stream, so that the server can stop. Clients reconnect by themselves. */
  endAll(): void {
    this.#hasEnded = true;
    for (const held of this.#byClient.values()) for (const stream of held.keys()) stream.abort();
  }

  /**
   * Registers a stream, and closes the token's oldest if it has too many. A phone that changes network leaves a
   * stream that looks open for many minutes.
   */
  #hold(holder: string, stream: SSEStreamingApi, outgoing: ServerResponse): () => void {
    const held = this.#byClient.get(holder) ?? new Map<SSEStreamingApi, ServerResponse>();
    this.#byClient.set(holder, held.set(stream, outgoing));

    for (const [oldest, connection] of held) {
      if (held.size <= LIMITS.streamsPerToken) break;
      held.delete(oldest);
      connection.destroy();
    }

    return () => {
      if (held.delete(stream) && held.size === 0) this.#byClient.delete(holder);
    };
  }
}

async function pump(stream: SSEStreamingApi, feed: Feed, wakeSignal: WakeSignal): Promise<void> {
  let heartbeatDue = 0;

  while (!stream.aborted) {
    const result = await feed.read().catch((error) => {
      if (!(error instanceof DatabaseUnavailable)) throw error;
    });

    if (result?.message || performance.now() >= heartbeatDue) {
      await (result?.message ? stream.writeSSE(result.message) : stream.write(HEARTBEAT));
      heartbeatDue = performance.now() + HEARTBEAT_MS;
    }

    if (result?.next === "end") return;
    if (feed.pauseMs) await sleep(feed.pauseMs);
    if (result?.next === "read") continue;
    await wakeSignal.sleep(result ? Math.ceil(heartbeatDue - performance.now()) + 1 : DATABASE_RETRY_MS);
  }
}

/** Lets one loop sleep until it is woken. A wake that comes while it is busy ends its next sleep at once. */
class WakeSignal {
  #isPending = false;
  #resolve: (() => void) | undefined;

  wake(): void {
    this.#isPending = true;
    this.#resolve?.();
  }

  /** Sleeps until `wake` is called, or for `ms` at most. */
  async sleep(ms: number): Promise<void> {
    if (!this.#isPending) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#resolve = resolve;
        timer = setTimeout(resolve, ms);
      });
      clearTimeout(timer);
    }
    this.#isPending = false;
  }
}
