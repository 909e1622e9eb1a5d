import { LIMITS } from "../limits.ts";
import { ok, type Result } from "../result.ts";
import { presentPage, presentTurn } from "./present.ts";
import type { Program } from "./program.ts";
import { newSeed } from "./random.ts";
import { headerLine, turnLine } from "./save.ts";
import type { Snapshot, Turn } from "./snapshot.ts";
import { begin, firstTurn, type Input, step } from "./step.ts";
import type { Narration, Outcome, Update } from "./update.ts";

/** One play of a program, kept in memory. */
export interface Session<View = unknown, TNarration extends Narration = Narration> {
  /** The program's id. */
  readonly program: string;
  /** How many seats there are. */
  readonly seats: number;
  /** The latest turn. The opening is turn 0. */
  readonly turn: number;
  /** Keep it from players: it predicts every roll. */
  readonly seed: string;
  /** Null until the end. */
  readonly outcome: Outcome | null;
  /** The program's short description of seat 0's progress, if it has one. */
  readonly progress: string | undefined;
  /** The latest turn as it is stored, and the state after it, for debugging. Keep them from players too. */
  inspect(): Turn & { state: unknown };
  /** Plays one input, and returns the sender's update. A refusal changes nothing. */
  send(input: Input): Result<Update<View, TNarration>>;
  /** A seat's page of history, from the start or after a turn, with its present view and prompt. */
  history(seat: number, after?: number): Update<View, TNarration>;
  /** Calls a listener with each later turn, as a seat sees it. Returns an unsubscribe function. */
  subscribe(seat: number, listener: (update: Update<View, TNarration>) => void): () => void;
  /** The save file's text, or just the lines to append to one that ends with the turn `after`. */
  save(after?: number): string;
  /** A new session with the same setup, and a new seed unless one is given. */
  restart(seed?: string): Session<View, TNarration>;
  /** The second chance that the program offers at the end, if any. `start` makes it, with a new seed. */
  readonly retry: { label: string; start(): Session<View, TNarration> } | undefined;
}

/** Starts a program. The same seed, options and inputs always give the same updates. */
export function startSession<Options, View, TNarration extends Narration>(
  program: Program<Options, View, TNarration>,
  start: { seed?: string | undefined; options?: Partial<NoInfer<Options>> } = {},
): Result<Session<View, TNarration>> {
  const begun = begin(program, start);
  return begun.ok ? ok(createSession<View, TNarration>(begun.value.snapshot, [begun.value.turn])) : begun;
}

/** Creates a session from a snapshot. A snapshot lacks the narration type, so the caller supplies it. */
export function createSession<View, TNarration extends Narration>(
  opening: Snapshot<View>,
  turns: Turn[],
): Session<View, TNarration> {
  const { origin } = opening;
  let snapshot = opening;
  const subscribers = new Set<{ seat: number; after: number; listener: (update: Update<View>) => void }>();
  const pending: { snapshot: Snapshot<View>; turn: Turn }[] = [];

  /** A listener may call `send`, as a bot does. The queue keeps every subscriber's turns in order. */
  function notify(stepped: (typeof pending)[number]): void {
    if (pending.push(stepped) > 1) return;
    try {
      for (const { snapshot, turn } of pending) {
        for (const { seat, after, listener } of subscribers) {
          if (turn.turn > after) listener(presentTurn(snapshot, seat, turn));
        }
      }
    } finally {
      pending.length = 0;
    }
  }

  function startWith(setup: unknown, seed = newSeed()): Session<View> {
    const fresh = firstTurn(origin.program, seed, setup);
    return createSession(fresh.snapshot, [fresh.turn]);
  }

  function checkSeat(seat: number): void {
    if (!(seat in snapshot.seats)) throw new RangeError(`This session has no seat ${seat}.`);
  }

  const session: Session<View> = {
    program: origin.program.id,
    seed: origin.seed,
    seats: opening.seats.length,

    get turn() {
      return snapshot.turn;
    },

    get outcome() {
      return snapshot.outcome;
    },

    get progress() {
      return origin.program.progress?.(origin.program.view(snapshot.state, 0));
    },

    inspect: () => ({ ...(turns.at(-1) as Turn), state: snapshot.state }),

    send(input) {
      const stepped = step(snapshot, input);
      if (!stepped.ok) return stepped;

      const { snapshot: next, turn, repeated } = stepped.value;
      if (!repeated) {
        snapshot = next;
        turns.push(turn);
        if (subscribers.size > 0) notify(stepped.value);
      }
      return ok(presentTurn(next, input.seat, turn));
    },

    history(seat, after = -1) {
      checkSeat(seat);
      const first = Math.max(after + 1, 0);
      return presentPage(snapshot, seat, turns.slice(first, first + LIMITS.pageTurns));
    },

    subscribe(seat, listener) {
      checkSeat(seat);
      const subscriber = { seat, after: snapshot.turn, listener };
      subscribers.add(subscriber);
      return () => void subscribers.delete(subscriber);
    },

    save(after) {
      const lines = turns.slice((after ?? -1) + 1).map((turn) => turnLine(origin.program, turn));
      return (after === undefined ? headerLine(origin) : "") + lines.join("");
    },

    restart: (seed) =>
      startWith(origin.program.restartFrom?.(origin.setup, snapshot.state) ?? origin.setup, seed),

    get retry() {
      const offer = snapshot.outcome && origin.program.retry?.(snapshot.state);
      return offer ? { label: offer.label, start: () => startWith(offer.setup) } : undefined;
    },
  };
  return session as Session<View, TNarration>;
}
