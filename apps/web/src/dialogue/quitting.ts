import type { Game } from "./use-game.ts";

/** Call this before any tap or key that ends a game. Only one in this page with no move yet ends unasked. */
export function confirmQuit({ local, question }: Game): boolean {
  return (local && question === 0) || confirm("End this game? You will not be able to go on with it.");
}
