import {
  cleanName,
  fail,
  isCleanName,
  nameKey,
  ok,
  pick,
  type Random,
  type Result,
} from "../../authoring.ts";
import type { RpsEvent } from "./events.ts";
import { findHabit } from "./habits.ts";
import { type Move, moveAt, moveFor, type Pair, type Player, winnerOf, withHalf } from "./moves.ts";
import { chooseMove } from "./opponent.ts";
import { matchWinner, PLAIN_NAMES, playerAt, type RpsState, scoreAfter } from "./state.ts";
import { AGAIN_CHOICES, MOVE_CHOICES } from "./texts.ts";

export function decide(
  state: RpsState,
  { seat, text }: { seat: number; text: string },
  random: Random,
): Result<RpsEvent[]> {
  const player = playerAt(state, seat);
  if (state.phase === "name") return ok([{ type: "named", player, name: distinctName(state, player, text) }]);

  // No refusal repeats the text, because a mistyped or typed-ahead move would reveal the real one.
  if (state.phase === "again") {
    const choice = pick(AGAIN_CHOICES, text || "y");
    if (!choice) return fail("invalid_choice", "That is not yes or no. Type Y or N.");
    return ok(choice.value === "y" ? [{ type: "agreed", player }] : quit(state, seat));
  }

  const move = moveFor(
    pick(MOVE_CHOICES, text)?.value ?? (text.toLowerCase() === "scissor" ? "s" : undefined),
  );
  if (!move)
    return fail("invalid_choice", "That is not a move. Type P for paper, R for rock or S for scissors.");
  return ok(play(state, player, move, random));
}

export function quit({ computer, score, names, matches }: RpsState, seat: number): RpsEvent[] {
  const habit = computer && findHabit(computer.habits);
  const won = matches[0] + matches[1] > 0 && { matches };
  const ended: RpsEvent = { type: "ended", player: seat === 1 ? 1 : 0, score, names, ...won };
  return habit ? [{ type: "habit_found", habit }, ended] : [ended];
}

/** The second "Sam" becomes "Sam (2)", so that "Sam wins" names one of them. */
function distinctName({ names = PLAIN_NAMES, ready }: RpsState, player: Player, text: string): string {
  const name = cleanName(text, PLAIN_NAMES[player]);
  const other = player === 0 ? 1 : 0;
  if (!ready[other] || nameKey(name) !== nameKey(names[other])) return name;

  return isCleanName(`${name} (2)`) ? `${name} (2)` : PLAIN_NAMES[player];
}

function play(state: RpsState, player: Player, move: Move, random: Random): RpsEvent[] {
  const other = state.hidden ?? machineMove(state, random);
  if (!other) return [{ type: "moved", player, move }];

  const { names } = state;
  const moves: Pair<Move> = withHalf([other, other], player, move);
  const winner = winnerOf(moves);
  const score = scoreAfter(state.score, winner);
  const revealed: RpsEvent = { type: "revealed", moves, winner, score, names };

  const champion = matchWinner(state.options, score);
  return champion === null ? [revealed] : [revealed, { type: "match_won", winner: champion, score, names }];
}

/** The computer's move, if it is playing. It cannot see the player's move. */
function machineMove({ options, computer, rounds }: RpsState, random: Random): Move | null {
  if (computer) return chooseMove(computer.opponent, random("move", rounds));
  return options.opponent === "random" ? moveAt(random("move", rounds)(0, 2)) : null;
}
