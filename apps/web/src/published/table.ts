import { ok, type Result, type Seat, type Update } from "@parlor/core/engine";
import type { Position, Request } from "@parlor/core/publish";
import { shownAnswer } from "../dialogue/shown-answer.ts";
import type { Call } from "./sandbox.ts";

/** What a page keeps in localStorage. Every later release must read it. */
export interface Progress {
  save: string;
  /** Some prompt has been secret, so the screen is hidden between players. */
  hasSecrets: boolean;
  /** What each seat answered, by turn. */
  answers: Record<number, string>[];
}

/** One game, with all its seats played at this device. */
export class Table {
  readonly seats: Seat[];
  #position: Position;
  #progress: Progress;
  readonly #call: Call;
  readonly #onChange: (progress: Progress) => void;
  /** Only one seat is on screen at a time. */
  #listener: { seat: number; hear(update: Update): void } | undefined;

  /** Starts or continues a game. `onChange` is called for each new turn, before that is shown. */
  static async open(
    call: Call,
    request: Request,
    onChange: (progress: Progress) => void,
    earlier?: Progress,
  ): Promise<Result<Table>> {
    const opened = await call("play", request);
    return opened.ok ? ok(new Table(call, opened.value, onChange, earlier)) : opened;
  }

  private constructor(
    call: Call,
    position: Position,
    onChange: (progress: Progress) => void,
    earlier?: Progress,
  ) {
    this.#call = call;
    this.#position = position;
    this.#onChange = onChange;
    this.#progress = earlier ?? {
      save: position.save,
      hasSecrets: false,
      answers: position.updates.map(() => ({})),
    };
    this.#progress.hasSecrets ||= this.#isAskedSecret();
    this.seats = position.updates.map((_, seat) => ({
      send: (text, prompt) => this.#send(seat, text, prompt),
      subscribe: (hear) => {
        this.#position.updates[seat]?.forEach(hear);
        this.#listener = { seat, hear };
        return () => {
          if (this.#listener?.hear === hear) this.#listener = undefined;
        };
      },
    }));
  }

  get position(): Position {
    return this.#position;
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** The lowest seat that has a prompt, as in a terminal. At the end it is the last to have played. */
  get seatToPlay(): number {
    const seat = this.seats.findIndex((_, each) => this.latest(each).prompt);
    return seat < 0 ? this.#position.lastSeat : seat;
  }

  /** The texts of the latest turn that every seat was told alike. */
  get news(): string[] {
    const [first = [], ...others] = this.seats.map((_, seat) => {
      const { events, turn } = this.latest(seat);
      return events.filter((event) => event.turn === turn).map(({ text }) => text);
    });
    return first.filter((text) => others.every((texts) => texts.includes(text)));
  }

  latest(seat: number): Update {
    return this.#position.updates[seat]?.at(-1) as Update;
  }

  #isAskedSecret(): boolean {
    return this.#position.updates.some((pages) => pages.at(-1)?.prompt?.secret);
  }

  async #send(seat: number, text: string, prompt: number | undefined): Promise<Result<Update>> {
    const shown = shownAnswer(this.latest(seat).prompt, text);
    const sent = await this.#call("play", {
      type: "send",
      save: this.#position.save,
      input: { seat, text, prompt },
    });
    if (!sent.ok) return sent;

    const { save, updates } = sent.value;
    const whole = this.#position.updates.map((pages, each) => pages.concat(updates[each] ?? []));
    this.#position = { ...sent.value, updates: whole };

    const { hasSecrets, answers } = this.#progress;
    const own = { ...answers[seat], ...(shown !== undefined && { [this.latest(seat).turn]: shown }) };
    this.#progress = {
      save,
      hasSecrets: hasSecrets || this.#isAskedSecret(),
      answers: answers.with(seat, own),
    };
    this.#onChange(this.#progress);

    if (this.#listener?.seat === this.seatToPlay) updates[this.seatToPlay]?.forEach(this.#listener.hear);
    return ok(this.latest(seat));
  }
}
