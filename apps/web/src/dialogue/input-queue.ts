import { type Failure, type Result, type Seat, TYPE_AHEAD_MS, type Update } from "@parlor/core/engine";

import pLimit from "p-limit";

/**
 * The number of the question that a seat is asked, or undefined if there is none. It is the prompt's id minus the
 * requests for help, which repeat a question.
 */
export type QuestionNumber = number | undefined;

/** This replaces the engine's message, which mentions prompt ids. */
const MOVED_ON: Failure = {
  code: "stale_prompt",
  message: "The game had already moved on, so that answer was not counted.",
};
/** The message is in the past tense, so that it is still true when the server returns. */
const UNANSWERED: Failure = {
  code: "unreachable",
  message: "The server did not confirm that answer. If the game has not moved on, give it again.",
};
const NOT_ASKED: Failure = { code: "waiting", message: "Wait for your turn, or type quit." };

/**
 * Sends a screen's inputs to its seat, in order. Each input names the question that it was meant for, and is sent
 * only while that question is current. The prompt's id makes the server do the same check.
 */
export class InputQueue {
  readonly #seat: Seat;
  readonly #inOrder = pLimit(1);
  /** The questions that this page has answered. */
  readonly #answered = new Set<QuestionNumber>();
  #promptId: number | undefined;
  #helps = 0;
  /** While inputs are in flight: the question that will be current after them. */
  #ahead: Promise<QuestionNumber> | undefined;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  get question(): QuestionNumber {
    return this.#promptId === undefined ? undefined : this.#promptId - this.#helps;
  }

  hasAnswered(question: QuestionNumber): boolean {
    return this.#answered.has(question);
  }

  /** Call this with each of the seat's updates, once and in order. */
  receive({ events, prompt }: Update): void {
    this.#helps += events.filter(({ type }) => type === "helped").length;
    this.#promptId = prompt?.id;
  }

  /** The question that text typed now is for: `seen`, or the next one if an answer to `seen` is in flight. */
  async typedFor(seen: QuestionNumber): Promise<QuestionNumber> {
    const ahead = await this.#ahead;
    return ahead !== undefined && (seen === undefined || ahead > seen) ? ahead : seen;
  }

  /**
   * Sends a tap or a key, and with `next`, the answer to the following question too. A second press for a question
   * that this page has answered is ignored.
   */
  press(seen: QuestionNumber, text: string, next?: string): Promise<Failure | null> {
    return this.#enqueue(seen, async () => {
      if (this.#answered.has(seen)) return null;

      const failure = await this.#deliver(text, seen);
      if (failure || next === undefined || seen === undefined) return failure;
      return this.#deliver(next, seen + 1);
    });
  }

  /** Sends typed text. Like `press`, it resolves to the failure or null, and never rejects. */
  send(meantFor: Promise<QuestionNumber>, text: string): Promise<Failure | null> {
    return this.#enqueue(meantFor, async () => this.#deliver(text, await meantFor));
  }

  async #enqueue(
    meantFor: QuestionNumber | Promise<QuestionNumber>,
    job: () => Promise<Failure | null>,
  ): Promise<Failure | null> {
    const began = performance.now();
    const done = this.#inOrder(job);
    const ahead = done.then(async () => {
      const question = await meantFor;
      const isQuick = performance.now() - began < TYPE_AHEAD_MS;
      return isQuick && question !== undefined && this.#answered.has(question) ? question + 1 : question;
    });

    this.#ahead = ahead;
    await ahead;
    if (this.#ahead === ahead) this.#ahead = undefined;
    return done;
  }

  async #deliver(text: string, meantFor: QuestionNumber): Promise<Failure | null> {
    const { question } = this;
    // With no prompt id, other text could be taken as the answer to the next prompt.
    if (question === undefined && text.trim().toLowerCase() !== "quit") return NOT_ASKED;
    if (question !== undefined && meantFor !== question) return MOVED_ON;

    let sent: Result<Update>;
    try {
      sent = await this.#seat.send(text, this.#promptId);
    } catch (error) {
      return { code: "program_fault", message: `Something went wrong with that turn. ${String(error)}` };
    }

    if (!sent.ok) return [MOVED_ON, UNANSWERED].find(({ code }) => code === sent.error.code) ?? sent.error;
    if (sent.value.events[0]?.type !== "helped") this.#answered.add(question);
    return null;
  }
}
