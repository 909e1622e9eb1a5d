import { fail, ok, pick, type Random, type Result } from "../../authoring.ts";
import { cleanName } from "../../text/name.ts";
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
  if (state.phase === "name")
    return ok([{ type: "named", player, name: cleanName(text, PLAIN_NAMES[player]) }]);

  // No refusal echoes the text: a mistyped move, or one typed ahead, would give the real one away.
  if (state.phase === "again") {
    const choice = pick(AGAIN_CHOICES, text || "y");
    if (!choice) return fail("invalid_choice", "That is not yes or no. Type Y or N.");
    return ok(choice.value === "y" ? [{ type: "agreed", player }] : quit(state, seat));
  }

  const move = moveFor(pick(MOVE_CHOICES, text)?.value);
  if (!move)
    return fail("invalid_choice", "That is not a move. Type P for paper, R for rock or S for scissors.");
  return ok(play(state, player, move, random));
}

export function quit({ computer, score, names }: RpsState, seat: number): RpsEvent[] {
  const habit = computer && findHabit(computer.tally);
  const ended: RpsEvent = { type: "ended", player: seat === 1 ? 1 : 0, score, names };
  return habit ? [{ type: "habit_found", habit }, ended] : [ended];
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

/** The computer's move, where there is one. It is not told the player's. */
function machineMove({ options, computer, rounds }: RpsState, random: Random): Move | null {
  if (computer) return chooseMove(computer.opponent, random("move", rounds));
  return options.opponent === "random" ? moveAt(random("move", rounds)(0, 2)) : null;
}
