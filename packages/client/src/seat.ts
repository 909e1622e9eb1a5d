import type { Seat, Update } from "@parlor/core/engine";
import { REMATCH_EVENT, type SeatKey, STANDING_EVENT, type Standing } from "@parlor/core/protocol";
import { ok, type Result } from "@parlor/core/result";
import pLimit from "p-limit";
import { type Call, fetchJson } from "./http.ts";
import { type ConnectionStatus, follow } from "./stream.ts";
import { Transcript } from "./transcript.ts";

/** About twenty seconds of trying: enough for a server to restart. */
const RETRIES = 7;

const CLASS_DELETED = "This class has been deleted, with everyone's results.";

/** A seat on a server. It is used like a local one, and retries and reconnects by itself. */
export interface RemoteSeat<View = unknown> extends Seat<View> {
  /** Calls a listener with the connection's status, now and at each change. Returns an unsubscribe function. */
  onStatus(listener: (status: ConnectionStatus) => void): () => void;
  /**
   * Calls a listener with the seat's status once it is known, and at each change, while the seat has subscribers.
   * Returns an unsubscribe function.
   */
  onStanding(listener: (standing: Standing) => void): () => void;
  /** Once the game has ended, calls a listener when any player has asked for a rematch. Returns an unsubscribe function. */
  onRematch(listener: () => void): () => void;
  /** Closes the stream, as a hidden tab should: a browser allows only six connections to a host. */
  pause(): void;
  /** Opens the stream again, and sends subscribers what they missed. */
  resume(): void;
}

export function seatCall(server: string, { id, token }: SeatKey, path: string): Call {
  return { server, token, path: `/sessions/${encodeURIComponent(id)}${path}` };
}

export function remoteSeat<View>(server: string, { id, token }: SeatKey): RemoteSeat<View> {
  const transcript = new Transcript<View>();
  const statusListeners = new Set<(status: ConnectionStatus) => void>();
  const standingListeners = new Set<(standing: Standing) => void>();
  // Inputs are sent one at a time, so that each answers the prompt left by the one before.
  const inOrder = pLimit(1);
  let status: ConnectionStatus = { state: "connecting" };
  let standing: Standing | undefined;
  let paused = false;
  let stopStream: (() => void) | undefined;

  function call(path: string): Call {
    return seatCall(server, { id, token }, path);
  }

  function report(next: ConnectionStatus): void {
    if (next.state === status.state) return;
    const isDeleted = next.state === "lost" && next.error.code === "unknown_session" && standing?.class;
    status = isDeleted ? { ...next, error: { ...next.error, message: CLASS_DELETED } } : next;
    for (const listener of statusListeners) listener(status);
  }

  /** Keeps the stream open only while a listener could get an update, so that a process can exit. */
  function adjustStream(): void {
    const canChange = !transcript.latest?.outcome || (standingListeners.size > 0 && standing?.class);
    if (transcript.hasListeners && canChange && !paused && status.state !== "lost") {
      stopStream ??= follow({ call: () => streamCall("standing"), onMessage: receive, onStatus: report });
    } else {
      stopStream?.();
      stopStream = undefined;
    }
  }

  /** Reconnects without waiting for the backoff, once a reply has shown that the server is back. */
  function reconnectNow(): void {
    stopStream?.();
    stopStream = undefined;
    report({ state: "connected" });
    adjustStream();
  }

  function streamCall(extra: "standing" | "rematch"): Call {
    const headers = transcript.turn < 0 ? undefined : { "last-event-id": String(transcript.turn) };
    return { ...call(`/stream?${extra}=true`), headers };
  }

  function receive(message: unknown, event: string | undefined): void {
    if (event === undefined) addUpdate(message as Update<View>);
    if (event !== STANDING_EVENT || JSON.stringify(message) === JSON.stringify(standing)) return;

    standing = message as Standing;
    for (const listener of standingListeners) listener(standing);
    adjustStream();
  }

  function addUpdate(update: Update<View>): void {
    transcript.add(update);
    adjustStream();
  }

  async function catchUp(): Promise<Result<void>> {
    for (;;) {
      const query = transcript.turn < 0 ? "" : `?after=${transcript.turn}`;
      const page = await fetchJson<Update<View>>({ ...call(query), retries: RETRIES }, "turn");
      if (!page.ok) return page;

      addUpdate(page.value);
      if (!page.value.more) return ok(undefined);
    }
  }

  async function send(text: string, given: number | undefined): Promise<Result<Update<View>>> {
    if (given === undefined && !transcript.latest?.prompt) {
      const caughtUp = await catchUp();
      if (!caughtUp.ok) return caughtUp;
    }

    // A retry is safe only with a prompt's id, and a waiting seat has none.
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

    if (status.state === "reconnecting") reconnectNow();

    // The reply to a repeated input has an old turn's events with the present view, so the history is fetched
    // first.
    const leavesGap = (): boolean => reply.value.turn > transcript.turn + 1;
    if (leavesGap() || wasRetried || reply.value.outcome) await catchUp();
    if (!leavesGap()) addUpdate(reply.value);
    return reply;
  }

  return {
    send: (text, prompt) => inOrder(send, text, prompt),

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

    onStanding(listener) {
      standingListeners.add(listener);
      if (standing) listener(standing);
      adjustStream();
      return () => {
        standingListeners.delete(listener);
        adjustStream();
      };
    },

    onRematch(listener) {
      const stop = follow({
        call: () => streamCall("rematch"),
        onStatus() {},
        onMessage(_, event) {
          if (event !== REMATCH_EVENT) return;
          stop();
          listener();
        },
      });
      return stop;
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
