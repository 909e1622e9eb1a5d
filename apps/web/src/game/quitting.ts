import type { Game } from "./use-game.ts";

/** A seat on a server cannot be had again, so a slip of the thumb must not give it up. */
export function meansToQuit({ local }: Game): boolean {
  return local !== undefined || confirm("Quit for good? You will not be able to go on with this game.");
}
