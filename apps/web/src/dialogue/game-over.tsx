import type { VNode } from "preact";
import { address } from "../shell/addresses.ts";
import { Icon } from "../ui/icon.tsx";
import type { Game } from "./use-game.ts";

/** Takes the place of the answer form at the end. */
export function GameOver({ game }: { game: Game }): VNode {
  const { startAgain, retry, local, ending, exit } = game;
  const offer = retry?.();

  return (
    <fieldset class="game-over row" aria-label="Finished" tabIndex={-1} data-next-focus>
      {ending?.(game)}
      {offer && (
        <button type="button" class="button primary" onClick={offer.start}>
          {offer.label}
        </button>
      )}
      {startAgain && (
        <button type="button" class={offer ? "button" : "button primary"} onClick={startAgain}>
          <Icon name="restart" />
          {local ? "Start again" : "Start a new game"}
        </button>
      )}
      {exit ?? (
        <a class="button" href={address("")}>
          All games
        </a>
      )}
    </fieldset>
  );
}
