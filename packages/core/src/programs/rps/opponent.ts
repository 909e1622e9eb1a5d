// The computer opponent. It keeps several small predictors of the player's next move, weights each by its recent
// accuracy, and plays the best reply to their mixture.
//
// It sees finished rounds only, and uses only + - * /, which give the same bits in every JavaScript engine.
import type { Dice } from "../../authoring.ts";
import { MOVES, type Move, moveAt, type Pair } from "./moves.ts";

/** A finished round as indexes into `MOVES`: the player's move, then the computer's. */
type Round = Pair<number>;

/** A number for each of the three moves. */
type Triple = readonly [number, number, number];

interface Predictor {
  /** The side whose last move the moves are relative to, or null for absolute moves. */
  anchor: 0 | 1 | null;
  /** The earlier moves that it looks at, each as [rounds ago, side]. */
  context: readonly Pair<number>[];
}

export interface Opponent {
  /** The latest rounds, newest first. */
  recent: readonly Round[];
  /** For each predictor, the decaying counts of the next move in each context. */
  counts: readonly (readonly (Triple | undefined)[])[];
  /** For each predictor, its share of the mixture. */
  weights: readonly number[];
  /** The computer's recent wins less its losses, per round. */
  netScore: number;
}

const PLAYER_LAST = [0, 0] as const;
const COMPUTER_LAST = [0, 1] as const;
const CONTEXTS: readonly Predictor["context"][] = [
  [],
  [PLAYER_LAST],
  [COMPUTER_LAST],
  [PLAYER_LAST, COMPUTER_LAST],
  [PLAYER_LAST, [1, 0]],
  [COMPUTER_LAST, [1, 1]],
  [PLAYER_LAST, COMPUTER_LAST, [1, 0]],
  [PLAYER_LAST, COMPUTER_LAST, [1, 1]],
  [PLAYER_LAST, [1, 0], [2, 0]],
  [PLAYER_LAST, COMPUTER_LAST, [1, 0], [1, 1]],
];
const PREDICTORS: readonly Predictor[] = ([null, 0, 1] as const).flatMap((anchor) =>
  CONTEXTS.filter((context) => anchor === null || context.length !== 1).map((context) => ({
    anchor,
    context,
  })),
);

const ROUNDS_KEPT = 3;
const COUNT_DECAY = 0.85;
/** Added to every count, so that one observation does not dominate. */
const SMOOTHING = 1.4;
/** The share of weight that is spread evenly each round, so that a change of habit is noticed. */
const SHARED_WEIGHT = 0.01;
const NET_SCORE_DECAY = 0.95;
/** Below the first net score, some moves are random. At the second, all are. */
const PARTLY_RANDOM_BELOW = -0.15;
const ALL_RANDOM_AT = -0.35;

const UNSEEN: Triple = [0, 0, 0];

export const NEW_OPPONENT: Opponent = {
  recent: [],
  counts: PREDICTORS.map(() => []),
  weights: PREDICTORS.map(() => 1 / PREDICTORS.length),
  netScore: 0,
};

export function chooseMove(opponent: Opponent, roll: Dice): Move {
  const guess = roll(0, 2);
  const randomShare = (PARTLY_RANDOM_BELOW - opponent.netScore) / (PARTLY_RANDOM_BELOW - ALL_RANDOM_AT);
  if (roll(0, 999) < 1000 * randomShare) return moveAt(guess);

  const likelihood = (move: number): number =>
    PREDICTORS.reduce(
      (sum, _, index) => sum + (opponent.weights[index] ?? 0) * chance(opponent, index, move),
      0,
    );
  const gains = MOVES.map((_, move) => likelihood(move + 2) - likelihood(move + 1));

  // Starting from the random guess settles ties at random.
  const best = [guess, guess + 1, guess + 2].map((move) => move % 3);
  return moveAt(best.reduce((leader, move) => ((gains[move] ?? 0) > (gains[leader] ?? 0) ? move : leader)));
}

export function learn(opponent: Opponent, moves: Pair<Move>): Opponent {
  const round: Round = [MOVES.indexOf(moves[0]), MOVES.indexOf(moves[1])];
  const [played, answered] = round;

  const earned = opponent.weights.map((weight, index) => weight * chance(opponent, index, played));
  const total = earned.reduce((sum, weight) => sum + weight);

  const counts = opponent.counts.map((table, index) => {
    const { slot, offset } = locate(opponent, index);
    const seen = (played - offset + 3) % 3;
    const [a, b, c] = table[slot] ?? UNSEEN;

    const next = table.slice();
    next[slot] = [
      a * COUNT_DECAY + +(seen === 0),
      b * COUNT_DECAY + +(seen === 1),
      c * COUNT_DECAY + +(seen === 2),
    ];
    return next;
  });

  const gain = ((answered - played + 4) % 3) - 1;
  return {
    recent: [round, ...opponent.recent.slice(0, ROUNDS_KEPT - 1)],
    counts,
    weights: earned.map((weight) => ((1 - SHARED_WEIGHT) * weight) / total + SHARED_WEIGHT / earned.length),
    netScore: NET_SCORE_DECAY * opponent.netScore + (1 - NET_SCORE_DECAY) * gain,
  };
}

/** One predictor's chance that the player makes this move next. */
function chance(opponent: Opponent, index: number, move: number): number {
  const { slot, offset } = locate(opponent, index);
  const counts = opponent.counts[index]?.[slot] ?? UNSEEN;
  const count = counts[(move - offset + 3) % 3] ?? 0;
  return (count + SMOOTHING) / (counts[0] + counts[1] + counts[2] + 3 * SMOOTHING);
}

/** The present context's index in a predictor's table, and the move that it is relative to. */
function locate({ recent }: Opponent, index: number): { slot: number; offset: number } {
  const { anchor, context } = PREDICTORS[index] as Predictor;
  const offset = anchor === null ? 0 : (recent[0]?.[anchor] ?? 0);
  const slot = context.reduce(
    (key, [ago, side]) => 3 * key + (((recent[ago]?.[side] ?? 0) - offset + 3) % 3),
    0,
  );
  return { slot, offset };
}
