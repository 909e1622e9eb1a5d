import type { Seat, Update } from "@parlor/core/engine";
import { SEAT_STATUS_EVENT, type SeatKey, type SeatStatus } from "@parlor/core/protocol";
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
  /** Tells a listener the stream's status, at once and at each change. Returns a function that stops this. */
  onStatus(listener: (status: ConnectionStatus) => void): () => void;
  /**
   * Tells a listener the seat's standing once it is known, and at each change, for as long as the seat has
   * subscribers. Returns a function that stops this.
   */
  onStanding(listener: (seatStatus: SeatStatus) => void): () => void;
  /** Closes the stream, as a hidden tab should: a browser allows only six connections to a host. */
  pause(): void;
  /** Opens the stream again, and tells subscribers what they missed. */
  resume(): void;
}

export function remoteSeat<View>(server: string, { id, token }: SeatKey): RemoteSeat<View> {
  const transcript = new Transcript<View>();
  const statusListeners = new Set<(status: ConnectionStatus) => void>();
  const seatStatusListeners = new Set<(seatStatus: SeatStatus) => void>();
  // One input at a time, so that each answers the prompt that the one before it left.
  const inOrder = pLimit(1);
  let status: ConnectionStatus = { state: "connecting" };
  let seatStatus: SeatStatus | undefined;
  let paused = false;
  let stopStream: (() => void) | undefined;

  function call(path: string): Call {
    return { server, token, path: `/sessions/${encodeURIComponent(id)}${path}` };
  }

  function report(next: ConnectionStatus): void {
    if (next.state === status.state) return;
    const isDeleted = next.state === "lost" && next.error.code === "unknown_session" && seatStatus?.class;
    status = isDeleted ? { ...next, error: { ...next.error, message: CLASS_DELETED } } : next;
    for (const listener of statusListeners) listener(status);
  }

  /** Holds a stream only while it can bring someone news, so that a process can exit. */
  function adjustStream(): void {
    const canChange = !transcript.latest?.outcome || (seatStatusListeners.size > 0 && seatStatus?.class);
    if (transcript.hasListeners && canChange && !paused && status.state !== "lost") {
      stopStream ??= follow({ call: streamCall, onMessage: receive, onStatus: report });
    } else {
      stopStream?.();
      stopStream = undefined;
    }
  }

  /** A reply shows that the server is back, while the stream may be seconds from its next try. */
  function reconnectNow(): void {
    stopStream?.();
    stopStream = undefined;
    report({ state: "connected" });
    adjustStream();
  }

  function streamCall(): Call {
    const headers = transcript.turn < 0 ? undefined : { "last-event-id": String(transcript.turn) };
    return { ...call("/stream?standing=true"), headers };
  }

  function receive(message: unknown, event: string | undefined): void {
    if (event === undefined) addUpdate(message as Update<View>);
    if (event !== SEAT_STATUS_EVENT || JSON.stringify(message) === JSON.stringify(seatStatus)) return;

    seatStatus = message as SeatStatus;
    for (const listener of seatStatusListeners) listener(seatStatus);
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

    if (status.state === "reconnecting") reconnectNow();

    // A repeat has an earlier turn's events with the present view, so it cannot say which turn was last.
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
      seatStatusListeners.add(listener);
      if (seatStatus) listener(seatStatus);
      adjustStream();
      return () => {
        seatStatusListeners.delete(listener);
        adjustStream();
      };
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
