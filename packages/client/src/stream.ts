import { HEARTBEAT_MS } from "@parlor/core/protocol";
import { type Failure, ok } from "@parlor/core/result";
import { createParser } from "eventsource-parser";
import { backOff } from "./backoff.ts";
import { type Call, type HttpResult, hasType, notParlor, requestOnce } from "./http.ts";

/** `lost` is final: the server has refused the stream for good. */
export type ConnectionStatus =
  { state: "connecting" | "connected" | "reconnecting" } | { state: "lost"; error: Failure };

/** A connection can die silently, as when a phone changes network. Two missed heartbeats count as a failure. */
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

interface Follower<Message> {
  /** Called for each connection, so that the request can say where to resume. */
  call(): Call;
  /** `event` is the event's name, if it has one. */
  onMessage(message: Message, event: string | undefined): void;
  onStatus(status: ConnectionStatus): void;
}

/** Reads server-sent events, and reconnects until it is stopped or lost. Returns the function that stops it. */
export function follow<Message>(follower: Follower<Message>): () => void {
  const stopper = new AbortController();
  void keepConnected(follower, stopper.signal);
  return () => stopper.abort();
}

async function keepConnected<Message>(follower: Follower<Message>, stopped: AbortSignal): Promise<void> {
  let failures = 0;
  const notify = (listener: () => void): void =>
    // Listeners run in a microtask, so that their errors are not mistaken for a broken connection.
    queueMicrotask(() => stopped.aborted || listener());

  while (!stopped.aborted) {
    const ended = await readOnce<Message>(follower.call(), stopped, {
      onOpen: () => notify(() => follower.onStatus({ state: "connected" })),
      onMessage: (message, event) => notify(() => follower.onMessage(message, event)),
      onBytes: () => {
        failures = 0;
      },
    });
    if (stopped.aborted) return;

    if (!ended.ok && !ended.transient) {
      return notify(() => follower.onStatus({ state: "lost", error: ended.error }));
    }
    // If the server ended the stream normally, as for a removed student, the next request gets the reason.
    if (!ended.ok) notify(() => follower.onStatus({ state: "reconnecting" }));
    await backOff(failures++, stopped);
  }
}

/** Reads one connection to its end. `EventSource` cannot send a token, so this uses `fetch`. */
async function readOnce<Message>(
  call: Call,
  stopped: AbortSignal,
  reader: { onOpen(): void; onBytes(): void; onMessage: Follower<Message>["onMessage"] },
): Promise<HttpResult<void>> {
  const connection = new AbortController();
  const disconnect = (): void => {
    // Cleared here, because Node may never settle a read that is aborted just as the server closes.
    clearTimeout(watchdog);
    connection.abort();
  };
  stopped.addEventListener("abort", disconnect);
  let watchdog = setTimeout(disconnect, SILENCE_MS);

  const ended = await requestOnce(call, connection.signal, async (response) => {
    if (!response.body || !hasType(response, "text/event-stream")) return notParlor(call);
    reader.onOpen();

    const parser = createParser({ onEvent: ({ data, event }) => reader.onMessage(JSON.parse(data), event) });
    const chunks = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await chunks.read(); !chunk.done; chunk = await chunks.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(disconnect, SILENCE_MS);
      reader.onBytes();
      parser.feed(chunk.value);
    }
    return ok(undefined);
  });

  stopped.removeEventListener("abort", disconnect);
  disconnect();
  return ended;
}
