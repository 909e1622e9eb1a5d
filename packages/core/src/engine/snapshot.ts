import { isEngineEvent, type StoredEvent } from "./events.ts";
import type { Program } from "./program.ts";
import { type Random, seededRandom } from "./random.ts";
import type { Outcome } from "./update.ts";

/** One accepted input and the events that it caused. Turn 0, the opening, has no seat or input. */
export interface Turn {
  turn: number;
  seat: number | null;
  input: string | null;
  events: readonly StoredEvent[];
}

/** What stays the same for a whole session. */
export interface Origin<View = unknown> {
  program: Program<unknown, View>;
  seed: string;
  setup: unknown;
  random: Random;
}

/** A session after some turn. It is immutable, and holds no history but each seat's latest turn. */
export interface Snapshot<View = unknown> {
  origin: Origin<View>;
  turn: number;
  state: unknown;
  seats: readonly { accepted: number; latest: Turn | null }[];
  outcome: Outcome | null;
}

/** The snapshot before turn 0. */
export function blankSnapshot<View>(
  program: Program<unknown, View>,
  seed: string,
  setup: unknown,
): Snapshot<View> {
  return {
    origin: { program, seed, setup, random: seededRandom(seed) },
    turn: -1,
    state: program.initial(setup),
    seats: Array.from({ length: program.seats?.(setup) ?? 1 }, () => ({ accepted: 0, latest: null })),
    outcome: null,
  };
}

/** Applies the next turn, which must come from `step`, the server's store or a checked save. */
export function advance<View>(snapshot: Snapshot<View>, turn: Turn): Snapshot<View> {
  const { origin } = snapshot;

  let { state } = snapshot;
  let quit = false;
  for (const event of turn.events) {
    if (isEngineEvent(event)) quit ||= event.type === "quit";
    else state = origin.program.evolve(state, event);
  }

  const seats = snapshot.seats.map((seat, index) =>
    index === turn.seat ? { accepted: seat.accepted + 1, latest: turn } : seat,
  );
  const outcome = quit ? { result: "quit" } : origin.program.outcome(state);
  return { origin, turn: turn.turn, state, seats, outcome };
}
