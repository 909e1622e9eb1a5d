import type { VNode } from "preact";
import { Icon } from "../design/icon.tsx";
import { address, playAddress } from "../shell/addresses.ts";
import type { Game } from "./use-game.ts";

/** Takes the place of the answer form at the end. */
export function GameOver({ game: { program, local } }: { game: Game }): VNode {
  return (
    <fieldset class="game-over row" aria-label="Finished" tabIndex={-1} data-next-focus>
      {local && (
        <a class="button primary" href={playAddress(program, local.options)}>
          <Icon name="restart" />
          Start again
        </a>
      )}
      <a class="button" href={address("")}>
        All games
      </a>
    </fieldset>
  );
}
