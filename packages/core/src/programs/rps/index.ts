import { choiceOption, defineProgram, integerOption, type Program, type Prompt } from "../../authoring.ts";
import { decide, quit } from "./decide.ts";
import { about } from "./entry.ts";
import { events } from "./events.ts";
import { type Move, type Pair, type Player, reasonFor, winnerOf } from "./moves.ts";
import {
  allows,
  evolve,
  initial,
  matchWinner,
  OPPONENTS,
  playerAt,
  type RpsOptions,
  type RpsState,
} from "./state.ts";
import { AGAIN_CHOICES, describe, HELP, MOVE_CHOICES, namesFor, type RpsNarration } from "./texts.ts";

export { RESPONSES, SITUATIONS } from "./habits.ts";
export { MOVES, type Move, moveFor } from "./moves.ts";
export { OPPONENTS } from "./state.ts";
export { MOVE_CHOICES, type RpsNarration } from "./texts.ts";

export interface RpsView {
  opponent: RpsOptions["opponent"];
  bestOf: number;
  names: Pair<string>;
  /** The player whom this seat is answering for. */
  player: Player;
  /** Whether each player has answered the current prompt. */
  ready: Pair<boolean>;
  /** Rounds won, player 1 first. */
  score: Pair<number>;
  draws: number;
  /** Matches won. Single rounds make none. */
  matches: Pair<number>;
  /** The latest finished round. Its `winner` is null for a draw. */
  last: { moves: Pair<Move>; winner: Player | null; reason: string } | null;
  matchWinner: Player | null;
}

const MAX_BEST_OF = 999;

function prompt(state: RpsState, seat: number): Prompt | null {
  const player = playerAt(state, seat);
  if (state.ready[player]) return null;

  if (state.phase === "name")
    return { name: "name", kind: "text", text: "What is your name?", verbatim: true };
  if (state.phase === "again")
    return { name: "again", kind: "choice", text: "Play again?", choices: AGAIN_CHOICES };

  const text = state.options.opponent === "local" ? `Player ${player + 1}, your move` : "Your move";
  return { name: "move", kind: "choice", text, choices: MOVE_CHOICES, secret: true };
}

function view(state: RpsState, seat: number): RpsView {
  const { options, ready, score, draws, matches, last } = state;
  const winner = last && winnerOf(last);
  return {
    opponent: options.opponent,
    bestOf: options.bestOf,
    names: namesFor(options, state.names),
    player: playerAt(state, seat),
    ready,
    score,
    draws,
    matches,
    last: last && { moves: last, winner, reason: reasonFor(last, winner) },
    matchWinner: matchWinner(options, score),
  };
}

function progress({ names, score, bestOf }: RpsView): string {
  return `${names[0]} against ${names[1]}, ${score[0]}–${score[1]}${bestOf > 1 ? `, best of ${bestOf}` : ""}`;
}

const bestOf = integerOption("Play matches of this many rounds, an odd number", {
  min: 1,
  max: MAX_BEST_OF,
  default: 1,
  check: (rounds) => (rounds % 2 === 1 ? undefined : "must be odd, so that a match has a winner"),
});

/** Paper, rock, scissors: at one keyboard, against the computer, or on two seats. */
export const rps: Program<RpsOptions, RpsView, RpsNarration> = defineProgram({
  ...about,
  options: {
    opponent: choiceOption("Who plays as player 2", OPPONENTS, { default: "local" }),
    bestOf,
  },
  events,
  seats: ({ opponent }) => (opponent === "remote" ? 2 : 1),
  initial,
  start: () => [{ type: "welcomed" }],
  decide,
  quit,
  evolve,
  allows,
  prompt,
  help: HELP,
  view,
  progress,
  outcome: ({ phase, score }) => (phase === "ended" ? { result: "ended", score } : null),
  describe,
});
