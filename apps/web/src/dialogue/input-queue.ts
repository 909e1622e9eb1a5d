import { type Failure, type Result, type Seat, TYPE_AHEAD_MS, type Update } from "@parlor/core/engine";
import pLimit from "p-limit";

/**
 * Numbers the questions that a seat is asked. It is the prompt's id less the seat's requests for help, which
 * ask the same question again. Undefined while nothing is asked.
 */
export type QuestionNumber = number | undefined;

/** The engine's own words for this are about prompt ids, which a player never sees. */
const MOVED_ON: Failure = {
  code: "stale_prompt",
  message: "The game had already moved on, so that answer was not counted.",
};
/** In the past tense, as it stays true when the server is back. */
const UNANSWERED: Failure = {
  code: "unreachable",
  message: "The server did not confirm that answer. If the game has not moved on, give it again.",
};
const NOT_ASKED: Failure = { code: "waiting", message: "Wait for the other player, or type quit." };

/**
 * The one way from a screen to its seat. Each answer names the question that it was meant for, and is sent
 * only while that question stands. The prompt's id then does the same for what this page has yet to hear.
 */
export class InputQueue {
  readonly #seat: Seat;
  readonly #inOrder = pLimit(1);
  /** The questions that this page has answered. */
  readonly #answered = new Set<QuestionNumber>();
  #promptId: number | undefined;
  #helps = 0;
  /** While answers are on their way: the question that they will leave a typist at. */
  #ahead: Promise<QuestionNumber> | undefined;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  get question(): QuestionNumber {
    return this.#promptId === undefined ? undefined : this.#promptId - this.#helps;
  }

  /** Takes each of the seat's updates, once and in order. */
  receive({ events, prompt }: Update): void {
    this.#helps += events.filter(({ type }) => type === "helped").length;
    this.#promptId = prompt?.id;
  }

  /** What text begun now is meant for: the question `seen`, unless its typist has just answered that. */
  async typedFor(seen: QuestionNumber): Promise<QuestionNumber> {
    const ahead = await this.#ahead;
    return ahead !== undefined && (seen === undefined || ahead > seen) ? ahead : seen;
  }

  /**
   * For a tap or a key, which may answer the following question too. A second press for a question that this
   * page has answered is dropped in silence.
   */
  press(seen: QuestionNumber, text: string, next?: string): Promise<Failure | null> {
    return this.#enqueue(seen, async () => {
      if (this.#answered.has(seen)) return null;

      const failure = await this.#deliver(text, seen);
      if (failure || next === undefined || seen === undefined) return failure;
      return this.#deliver(next, seen + 1);
    });
  }

  /** For typed text. Like `press`, it gives why the answer was not taken, or null, and never rejects. */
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
    // Without a prompt's id, other text could be taken for the answer to a prompt that is on its way.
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
