import { LIMITS } from "../limits.ts";
import { ok, type Result } from "../result.ts";
import { presentPage, presentTurn } from "./present.ts";
import type { Program } from "./program.ts";
import { newSeed } from "./random.ts";
import { headerLine, readSave, turnLine } from "./save.ts";
import type { Snapshot, Turn } from "./snapshot.ts";
import { begin, firstTurn, type Input, step } from "./step.ts";
import type { Update } from "./update.ts";

/** One play of a program, kept in memory. */
export interface Session<View = unknown> {
  /** The program's id. */
  readonly program: string;
  /** How many seats there are. */
  readonly seats: number;
  /** The latest turn. The opening is turn 0. */
  readonly turn: number;
  /** Plays one input, and returns the sender's update. A refusal changes nothing. */
  send(input: Input): Result<Update<View>>;
  /** A seat's page of history, from the start or after a turn, with its present view and prompt. */
  history(seat: number, after?: number): Update<View>;
  /** Tells a listener of each later turn, as a seat sees it. Returns a function that stops this. */
  subscribe(seat: number, listener: (update: Update<View>) => void): () => void;
  /** The save file's text, or just the lines to append to one that ends with the turn `after`. */
  save(after?: number): string;
}

/**
 * Starts a program. The same seed, options and inputs always give the same updates.
 *
 * @example
 * const started = startSession(rps, { seed: "demo", options: { opponent: "local" } });
 * if (started.ok) started.value.send({ seat: 0, text: "r" });
 */
export function startSession<Options, View>(
  program: Program<Options, View>,
  start: { seed?: string | undefined; options?: Partial<NoInfer<Options>> } = {},
): Result<Session<View>> {
  const begun = begin(program, start);
  return begun.ok ? ok(createSession(begun.value.snapshot, [begun.value.turn])) : begun;
}

/**
 * Continues from a save file's text. `torn` says that a half-written last line was left out.
 *
 * @example
 * const resumed = resumeSession(quiz, session.save());
 */
export function resumeSession<View>(
  program: Program<unknown, View>,
  save: string,
): Result<{ session: Session<View>; torn: boolean }> {
  const loaded = readSave(program, save);
  if (!loaded.ok) return loaded;

  const { snapshot, turns, torn } = loaded.value;
  return ok({ session: createSession(snapshot, turns), torn });
}

/** Starts afresh, with a new seed, from what a save was started with: its own castle, say. */
export function restartSession<View>(program: Program<unknown, View>, save: string): Result<Session<View>> {
  const loaded = readSave(program, save);
  if (!loaded.ok) return loaded;

  const { snapshot, turn } = firstTurn(program, newSeed(), loaded.value.snapshot.origin.setup);
  return ok(createSession(snapshot, [turn]));
}

function createSession<View>(opening: Snapshot<View>, turns: Turn[]): Session<View> {
  let snapshot = opening;
  const subscribers = new Set<{ seat: number; after: number; listener: (update: Update<View>) => void }>();
  const untold: { snapshot: Snapshot<View>; turn: Turn }[] = [];

  /** A listener may itself send, as a bot does. Queueing keeps every subscriber's turns in order. */
  function tell(stepped: (typeof untold)[number]): void {
    if (untold.push(stepped) > 1) return;
    try {
      for (const { snapshot, turn } of untold) {
        for (const { seat, after, listener } of subscribers) {
          if (turn.turn > after) listener(presentTurn(snapshot, seat, turn));
        }
      }
    } finally {
      untold.length = 0;
    }
  }

  function checkSeat(seat: number): void {
    if (!(seat in snapshot.seats)) throw new RangeError(`This session has no seat ${seat}.`);
  }

  return {
    program: opening.origin.program.id,
    seats: opening.seats.length,

    get turn() {
      return snapshot.turn;
    },

    send(input) {
      const stepped = step(snapshot, input);
      if (!stepped.ok) return stepped;

      const { snapshot: next, turn, repeated } = stepped.value;
      if (!repeated) {
        snapshot = next;
        turns.push(turn);
        if (subscribers.size > 0) tell(stepped.value);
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
      if (after === undefined) return headerLine(snapshot.origin) + turns.map(turnLine).join("");
      return turns
        .slice(after + 1)
        .map(turnLine)
        .join("");
    },
  };
}
