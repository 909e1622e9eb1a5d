import type { VNode } from "preact";
import { address } from "../shell/addresses.ts";
import { Icon } from "../ui/icon.tsx";
import type { Game } from "./use-game.ts";

/** Takes the place of the answer form at the end. */
export function GameOver({ game: { local } }: { game: Game }): VNode {
  return (
    <fieldset class="game-over row" aria-label="Finished" tabIndex={-1} data-next-focus>
      {local && (
        <button type="button" class="button primary" onClick={local.startAgain}>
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
