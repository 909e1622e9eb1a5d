import type { RpsEvent } from "./events.ts";
import { countRound, type HabitCounts, NO_HABITS } from "./habits.ts";
import { type Move, type Pair, type Player, winnerOf, withHalf } from "./moves.ts";
import { learn, NEW_OPPONENT, type Opponent } from "./opponent.ts";

export const OPPONENTS = ["local", "computer", "random", "remote"] as const;

export interface RpsOptions {
  opponent: (typeof OPPONENTS)[number];
  bestOf: number;
}

export interface RpsState {
  options: RpsOptions;
  phase: "name" | "move" | "again" | "ended";
  /** Who has answered in this phase. */
  ready: Pair<boolean>;
  /** Given by remote players only. */
  names: Pair<string> | undefined;
  /** The first move of a round, which is secret until the other is made. */
  hidden: Move | null;
  last: Pair<Move> | null;
  rounds: number;
  score: Pair<number>;
  draws: number;
  /** Matches won. Single rounds make none. */
  matches: Pair<number>;
  computer: { opponent: Opponent; habits: HabitCounts } | null;
}

export const PLAIN_NAMES: Pair<string> = ["Player 1", "Player 2"];
const NOBODY: Pair<boolean> = [false, false];

export function initial(options: RpsOptions): RpsState {
  const isRemote = options.opponent === "remote";
  return {
    options,
    phase: isRemote ? "name" : "move",
    ready: NOBODY,
    names: isRemote ? PLAIN_NAMES : undefined,
    hidden: null,
    last: null,
    rounds: 0,
    score: [0, 0],
    draws: 0,
    matches: [0, 0],
    computer: options.opponent === "computer" ? { opponent: NEW_OPPONENT, habits: NO_HABITS } : null,
  };
}

/** The player whom a seat is answering for. At one keyboard, the players take turns. */
export function playerAt({ options, ready }: RpsState, seat: number): Player {
  return seat === 1 || (options.opponent === "local" && ready[0]) ? 1 : 0;
}

export function scoreAfter(score: Pair<number>, winner: Player | null): Pair<number> {
  return winner === null ? score : withHalf(score, winner, score[winner] + 1);
}

/** Who has won most of `bestOf` rounds. Single rounds make no match. */
export function matchWinner({ bestOf }: RpsOptions, score: Pair<number>): Player | null {
  if (bestOf === 1) return null;
  return 2 * score[0] > bestOf ? 0 : 2 * score[1] > bestOf ? 1 : null;
}

export function evolve(state: RpsState, event: RpsEvent): RpsState {
  switch (event.type) {
    case "named":
      return changed(answered(state, event.player), {
        names: withHalf(state.names ?? PLAIN_NAMES, event.player, event.name),
      });
    case "moved":
      return changed(state, { ready: withHalf(NOBODY, event.player, true), hidden: event.move });
    case "revealed":
      return changed(state, {
        phase: state.options.bestOf === 1 ? "again" : "move",
        ready: NOBODY,
        hidden: null,
        last: event.moves,
        rounds: state.rounds + 1,
        score: event.score,
        draws: event.winner === null ? state.draws + 1 : state.draws,
        computer: state.computer && {
          opponent: learn(state.computer.opponent, event.moves),
          habits: countRound(state.computer.habits, state.last, event.moves[0]),
        },
      });
    case "match_won":
      return changed(state, { phase: "again", matches: scoreAfter(state.matches, event.winner) });
    case "agreed": {
      const next = answered(state, event.player);
      const isRematch = next.phase === "move" && state.options.bestOf > 1;
      return isRematch ? changed(next, { score: [0, 0], draws: 0 }) : next;
    }
    case "ended":
      return changed(state, { phase: "ended" });
    case "welcomed":
    case "habit_found":
      return state;
  }
}

/** Records a name or a yes. Moves begin once every seat has given one. */
function answered(state: RpsState, player: Player): RpsState {
  const isLast = state.options.opponent !== "remote" || state.ready[1 - player];
  return changed(
    state,
    isLast ? { phase: "move", ready: NOBODY } : { ready: withHalf(NOBODY, player, true) },
  );
}

/** Equivalent to `{ ...state, ...changes }`. On Node 20, that spread took 40% of a turn's time. */
function changed(state: RpsState, changes: Partial<RpsState>): RpsState {
  const { options, phase, ready, names, hidden, last, rounds, score, draws, matches, computer } = state;
  const copy = { options, phase, ready, names, hidden, last, rounds, score, draws, matches, computer };
  return Object.assign(copy, changes);
}

export function allows(state: RpsState, event: RpsEvent): boolean {
  const { phase, ready, options } = state;
  const isScore = (score: Pair<number>, expected: Pair<number>): boolean => score.join() === expected.join();

  switch (event.type) {
    case "welcomed":
      return state.rounds === 0;
    case "named":
      return phase === "name" && !ready[event.player];
    case "moved": {
      const mayLead = options.opponent === "remote" || (options.opponent === "local" && event.player === 0);
      return phase === "move" && state.hidden === null && mayLead;
    }
    case "revealed":
      return (
        phase === "move" &&
        (state.hidden === null || state.hidden === event.moves[ready.indexOf(true)]) &&
        event.winner === winnerOf(event.moves) &&
        isScore(event.score, scoreAfter(state.score, event.winner))
      );
    case "match_won":
      return (
        phase === "move" &&
        event.winner === matchWinner(options, state.score) &&
        isScore(event.score, state.score)
      );
    case "agreed":
      return phase === "again" && !ready[event.player];
    case "habit_found":
      return state.computer !== null;
    case "ended":
      return isScore(event.score, state.score) && isScore(event.matches ?? state.matches, state.matches);
  }
}
