import type { Seat, Update } from "@parlor/core/engine";
import type { SeatKey } from "@parlor/core/protocol";
import { ok, type Result } from "@parlor/core/result";
import { type Call, fetchJson } from "./http.ts";
import { type ConnectionStatus, follow } from "./stream.ts";
import { Transcript } from "./transcript.ts";

/** About twenty seconds of trying: enough for a server to restart. */
const RETRIES = 7;

/** A seat on a server. It is used like a local one, and retries and reconnects by itself. */
export interface RemoteSeat<View = unknown> extends Seat<View> {
  /** Tells a listener the stream's status, at once and at each change. Returns a function that stops this. */
  onStatus(listener: (status: ConnectionStatus) => void): () => void;
  /** Closes the stream, as a hidden tab should: a browser allows only six connections to a host. */
  pause(): void;
  /** Opens the stream again, and tells subscribers what they missed. */
  resume(): void;
}

export function remoteSeat<View>(server: string, { id, token }: SeatKey): RemoteSeat<View> {
  const transcript = new Transcript<View>();
  const statusListeners = new Set<(status: ConnectionStatus) => void>();
  let status: ConnectionStatus = { state: "connecting" };
  let paused = false;
  let stopStream: (() => void) | undefined;
  let sending: Promise<unknown> = Promise.resolve();

  function call(path: string): Call {
    return { server, token, path: `/sessions/${encodeURIComponent(id)}${path}` };
  }

  function report(next: ConnectionStatus): void {
    if (next.state === status.state) return;
    status = next;
    for (const listener of statusListeners) listener(next);
  }

  /** Holds a stream only while it can bring someone news, so that a process can exit. */
  function adjustStream(): void {
    const wanted =
      transcript.hasListeners && !paused && !transcript.latest?.outcome && status.state !== "lost";
    if (wanted) {
      stopStream ??= follow({ call: streamCall, onMessage: hear, onStatus: report });
    } else {
      stopStream?.();
      stopStream = undefined;
    }
  }

  function streamCall(): Call {
    if (transcript.turn < 0) return call("/stream");
    return { ...call("/stream"), headers: { "last-event-id": String(transcript.turn) } };
  }

  function hear(update: Update<View>): void {
    transcript.add(update);
    adjustStream();
  }

  async function catchUp(): Promise<Result<void>> {
    for (;;) {
      const query = transcript.turn < 0 ? "" : `?after=${transcript.turn}`;
      const page = await fetchJson<Update<View>>({ ...call(query), retries: RETRIES }, "turn");
      if (!page.ok) return page;

      hear(page.value);
      if (!page.value.more) return ok(undefined);
    }
  }

  async function send(text: string, given: number | undefined): Promise<Result<Update<View>>> {
    if (given === undefined && !transcript.latest?.prompt) {
      const caughtUp = await catchUp();
      if (!caughtUp.ok) return caughtUp;
    }

    // Only the prompt's id makes a second try safe. A waiting seat has none.
    const prompt = given ?? transcript.latest?.prompt?.id;
    const retries = prompt === undefined ? 0 : RETRIES;
    const input: Call = { ...call("/inputs"), method: "POST", body: { text, prompt }, retries };
    let wasRetried = false;
    const onRetry = (): void => {
      wasRetried = true;
    };
    const reply = await fetchJson<Update<View>>({ ...input, onRetry }, "turn");

    if (!reply.ok) {
      if (reply.error.code === "stale_prompt") await catchUp();
      return reply;
    }

    // A repeat has an earlier turn's events with the present view, so it cannot say which turn was last.
    const leavesGap = (): boolean => reply.value.turn > transcript.turn + 1;
    if (leavesGap() || wasRetried || reply.value.outcome) await catchUp();
    if (!leavesGap()) hear(reply.value);
    return reply;
  }

  return {
    send(text, prompt) {
      // One at a time, so that each answers the prompt that the one before it left.
      const sent = sending.then(() => send(text, prompt));
      sending = sent.catch(() => {});
      return sent;
    },

    subscribe(listener) {
      const unsubscribe = transcript.subscribe(listener);
      adjustStream();
      return () => {
        unsubscribe();
        adjustStream();
      };
    },

    onStatus(listener) {
      statusListeners.add(listener);
      listener(status);
      return () => void statusListeners.delete(listener);
    },

    pause() {
      paused = true;
      adjustStream();
    },

    resume() {
      paused = false;
      adjustStream();
    },
  };
}
