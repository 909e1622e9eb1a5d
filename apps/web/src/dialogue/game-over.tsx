import type { VNode } from "preact";
import { address } from "../shell/addresses.ts";
import { Icon } from "../ui/icon.tsx";
import type { Game } from "./use-game.ts";

/** Takes the place of the answer form at the end. */
export function GameOver({ game: { startAgain } }: { game: Game }): VNode {
  return (
    <fieldset class="game-over row" aria-label="Finished" tabIndex={-1} data-next-focus>
      {startAgain && (
        <button type="button" class="button primary" onClick={startAgain}>
          <Icon name="restart" />
          Start again
        </button>
      )}
      <a class="button" href={address("")}>
        All games
      </a>
    </fieldset>
  );
}
