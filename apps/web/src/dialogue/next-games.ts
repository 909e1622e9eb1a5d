import type { Session } from "@parlor/core/engine";
import type { GameContext } from "./use-game.ts";

/** The ways to play again after a local game. `session` is a function because another tab may replace it. */
export function nextGames(
  session: () => Session,
  goTo: (next: Session, isRetry: boolean) => void,
): GameContext {
  return {
    startAgain: () => goTo(session().restart(), false),
    retry() {
      const offer = session().retry;
      return offer && { label: offer.label, start: () => goTo(offer.start(), true) };
    },
  };
}
