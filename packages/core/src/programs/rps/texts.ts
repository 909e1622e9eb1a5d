import type { Choice } from "../../authoring.ts";
import { marked, type NarrationOf, type Part } from "../../authoring.ts";
import type { RpsEvent } from "./events.ts";
import type { Habit } from "./habits.ts";
import { MOVE_KEYS, type Move, type Pair, type Player, reasonFor } from "./moves.ts";
import { PLAIN_NAMES, type RpsOptions } from "./state.ts";

export const MOVE_CHOICES: readonly Choice[] = [
  { value: MOVE_KEYS.paper, label: "Paper" },
  { value: MOVE_KEYS.rock, label: "Rock" },
  { value: MOVE_KEYS.scissors, label: "Scissors" },
];

export const AGAIN_CHOICES: readonly Choice[] = [
  { value: "y", label: "Yes" },
  { value: "n", label: "No" },
];

export const HELP: Record<string, string> = {
  move: "Type P, R or S. Paper covers rock, rock breaks scissors, and scissors cut paper.\nYour move stays hidden until both are in.",
  again: "Type Y, or just press Enter, to play again. Type N to finish.",
};

const AGAINST: Record<RpsOptions["opponent"], string> = {
  local: "Two players take turns, and neither move is shown until both are in.",
  computer: "You are Player 1. The computer learns your habits, so try not to have any.",
  random: "You are Player 1. The computer moves at random.",
  remote: "Neither move is shown until both are in.",
};

const SITUATIONS: Record<Habit["after"], string> = {
  any: "",
  won: "after winning ",
  lost: "after losing ",
  drew: "after a draw ",
  rock: "after playing rock ",
  paper: "after playing paper ",
  scissors: "after playing scissors ",
};

const RESPONSES: Record<Habit["response"], string> = {
  rock: "played rock",
  paper: "played paper",
  scissors: "played scissors",
  repeat: "repeated your move",
  climb: "switched to what beats your last move",
  descend: "switched to what your last move beats",
  copy: "copied its last move",
  counter: "played what beats its last move",
  yield: "played what its last move beats",
};

const AGAINST_MACHINE: Pair<string> = [PLAIN_NAMES[0], "Computer"];

export function namesFor({ opponent }: RpsOptions, given: Pair<string> | undefined): Pair<string> {
  return given ?? (opponent === "computer" || opponent === "random" ? AGAINST_MACHINE : PLAIN_NAMES);
}

export type RpsNarration =
  | NarrationOf<"welcomed">
  | NarrationOf<"named", { player: Player; name: string }>
  | NarrationOf<"moved", { player: Player }>
  | NarrationOf<"revealed", { moves: Pair<Move>; winner: Player | null; reason: string; score: Pair<number> }>
  | NarrationOf<"match_won", { winner: Player; score: Pair<number> }>
  | NarrationOf<"agreed", { player: Player }>
  | NarrationOf<"habit_found", { habit: Habit }>
  | NarrationOf<"ended", { score: Pair<number>; matches?: Pair<number> }>;

export function describe(event: RpsEvent, seat: number, options: RpsOptions): RpsNarration {
  const { type } = event;
  const isRemote = options.opponent === "remote";

  switch (type) {
    case "welcomed": {
      const match = options.bestOf > 1 ? ` Best of ${options.bestOf}: draws do not count.` : "";
      return { type, text: `Paper, rock, scissors! ${AGAINST[options.opponent]}${match}` };
    }
    case "named": {
      const { player, name } = event;
      const greeting =
        player === seat ? marked("Welcome, ", { name }, ".") : marked({ name }, " has joined.");
      return { type, ...greeting, player, name };
    }
    case "moved": {
      const { player } = event;
      const who = !isRemote ? "Player 1 has" : player === seat ? "You have" : "Your opponent has";
      return { type, text: `${who} chosen.`, player };
    }
    case "revealed": {
      const { moves, winner, score } = event;
      const names = namesFor(options, event.names);
      const reason = reasonFor(moves, winner);
      const { text, marks } = marked(
        { name: names[0] },
        ` played ${moves[0]}. `,
        { name: names[1] },
        ` played ${moves[1]}.\n`,
        ...(winner === null ? [] : [{ name: names[winner] }, " wins. "]),
        { strong: `${reason}.` },
        "\nScore: ",
        ...scoreLine(names, score),
      );
      return { type, text, marks, moves, winner, reason, score };
    }
    case "match_won": {
      const { winner, score } = event;
      const name = namesFor(options, event.names)[winner];
      return {
        type,
        ...marked({ name }, ` wins the match, ${score[winner]} to ${score[1 - winner]}!`),
        winner,
        score,
      };
    }
    case "agreed": {
      const { player } = event;
      const text = !isRemote
        ? "Here we go again."
        : `${player === seat ? "You are" : "Your opponent is"} ready for more.`;
      return { type, text, player };
    }
    case "habit_found": {
      const { after, response, times, of } = event.habit;
      const text = `The computer found a habit: ${SITUATIONS[after]}you ${RESPONSES[response]} ${times} times in ${of}.`;
      return { type, text, habit: event.habit };
    }
    case "ended": {
      const { player, score, matches } = event;
      const names = namesFor(options, event.names);
      const thanks = [
        ...(player === seat ? [] : [{ name: names[player] }, " has left. "]),
        "Thanks for playing.",
      ];
      return matches
        ? { type, ...marked(...thanks, " Matches won: ", ...scoreLine(names, matches)), score, matches }
        : { type, ...marked(...thanks, " Final score: ", ...scoreLine(names, score)), score };
    }
  }
}

function scoreLine(names: Pair<string>, score: Pair<number>): Part[] {
  return [{ name: names[0] }, ` has ${score[0]}, `, { name: names[1] }, ` has ${score[1]}`];
}
