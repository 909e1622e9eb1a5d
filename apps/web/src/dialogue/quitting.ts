import type { Game } from "./use-game.ts";

/** Asks before a tap or key ends a game. A local game with no moves ends without asking. */
export function confirmQuit({ local, question }: Game): boolean {
  return (local && question === 0) || confirm("End this game? You will not be able to go on with it.");
}
