/** In this order, each move beats the one before it, and rock beats scissors. */
export const MOVES = ["rock", "paper", "scissors"] as const;
export type Move = (typeof MOVES)[number];

export type Player = 0 | 1;
export type Pair<T> = readonly [T, T];

const REASONS: Record<Move, string> = {
  rock: "Rock breaks scissors",
  paper: "Paper covers rock",
  scissors: "Scissors cut paper",
};

/** What is typed, or sent as a choice's value, for each move. */
export const MOVE_KEYS: Record<Move, string> = { paper: "p", rock: "r", scissors: "s" };

export function moveFor(key: string | undefined): Move | undefined {
  return MOVES.find((move) => MOVE_KEYS[move] === key);
}

/** The move at an index in `MOVES`, modulo 3. */
export function moveAt(index: number): Move {
  return MOVES[((index % 3) + 3) % 3] as Move;
}

export function winnerOf([first, second]: Pair<Move>): Player | null {
  if (first === second) return null;
  return first === moveAt(MOVES.indexOf(second) + 1) ? 0 : 1;
}

export function reasonFor(moves: Pair<Move>, winner: Player | null): string {
  return winner === null ? "Draw, nobody wins" : REASONS[moves[winner]];
}

/** A pair with one player's half replaced. */
export function withHalf<T>(pair: Pair<T>, player: Player, half: T): Pair<T> {
  return player === 0 ? [half, pair[1]] : [pair[0], half];
}
