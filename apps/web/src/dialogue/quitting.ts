import type { Game } from "./use-game.ts";

const LONG_GAME_TURNS = 10;

/** A seat on a server cannot be had again, nor a long game replayed, so a slip of the thumb must not end one. */
export function meansToQuit({ local, turn }: Game): boolean {
  const isSmallLoss = local !== undefined && turn < LONG_GAME_TURNS;
  return isSmallLoss || confirm("Quit for good? You will not be able to go on with this game.");
}
