// Finds the habit that the computer reports at the end. It keeps exact counts, because the predictors' decaying
// counts cannot be stated as "7 times in 9".
import { MOVES, type Move, moveAt, type Pair, winnerOf } from "./moves.ts";

export const SITUATIONS = ["any", "won", "lost", "drew", ...MOVES] as const;
export const RESPONSES = [...MOVES, "repeat", "climb", "descend", "copy", "counter", "yield"] as const;

export interface Habit {
  after: (typeof SITUATIONS)[number];
  response: (typeof RESPONSES)[number];
  times: number;
  of: number;
}

/** How often each response followed each situation, in rows of `RESPONSES.length`. */
export type HabitCounts = readonly number[];

export const NO_HABITS: HabitCounts = new Array(SITUATIONS.length * RESPONSES.length).fill(0);

/** About fifty habits are tested, so one is reported only if its chance of arising by luck is below this. */
const SIGNIFICANCE = 0.001;

/** Counts the player's move. The first follows no round, so it counts only as a move made at any time. */
export function countRound(counts: HabitCounts, previous: Pair<Move> | null, move: Move): HabitCounts {
  const situations: Habit["after"][] = ["any"];
  const responses = [MOVES.indexOf(move)];

  if (previous) {
    const winner = winnerOf(previous);
    const stepsFrom = (earlier: Move): number =>
      MOVES.indexOf(moveAt(MOVES.indexOf(move) - MOVES.indexOf(earlier)));
    situations.push(winner === null ? "drew" : winner === 0 ? "won" : "lost", previous[0]);
    responses.push(3 + stepsFrom(previous[0]), 6 + stepsFrom(previous[1]));
  }

  const cells = situations.flatMap((situation) =>
    responses.map((column) => SITUATIONS.indexOf(situation) * RESPONSES.length + column),
  );
  return counts.map((count, cell) => (cells.includes(cell) ? count + 1 : count));
}

/** The most significant habit, if any is significant. A tie goes to the simplest. */
export function findHabit(habits: HabitCounts): Habit | null {
  let found: Habit | null = null;
  let bar = -Math.log(SIGNIFICANCE);

  for (const [row, after] of SITUATIONS.entries()) {
    const counts = habits.slice(row * RESPONSES.length, (row + 1) * RESPONSES.length);

    for (const [column, response] of RESPONSES.entries()) {
      const times = counts[column] ?? 0;
      // The columns form groups of three alternatives, and each round counts in exactly one column of each group.
      const first = column - (column % 3);
      const of = counts.slice(first, first + 3).reduce((sum, count) => sum + count);
      // Rounded, because engines may differ in the last bit of a logarithm.
      const score = Math.round(1000 * surprise(times, of)) / 1000;
      if (score > bar) [found, bar] = [{ after, response, times, of }, score];
    }
  }
  return found;
}

/** Minus the logarithm of Chernoff's bound on a one-in-three event coming up this often. */
function surprise(times: number, of: number): number {
  if (3 * times <= of) return 0;
  const misses = of - times;
  return times * Math.log((3 * times) / of) + (misses && misses * Math.log((1.5 * misses) / of));
}
