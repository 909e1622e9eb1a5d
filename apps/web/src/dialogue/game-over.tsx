import type { VNode } from "preact";
import { address } from "../shell/addresses.ts";
import { Button } from "../ui/button.tsx";
import type { Game } from "./use-game.ts";

/** Takes the place of the answer form at the end. */
export function GameOver({ game }: { game: Game }): VNode {
  const { startAgain, retry, local, ending, exit } = game;
  const offer = retry?.();

  return (
    <fieldset class="game-over row" aria-label="Finished" tabIndex={-1} data-next-focus>
      {ending?.(game)}
      {offer && <Button variant="primary" label={offer.label} onClick={offer.start} />}
      {startAgain && (
        <Button
          variant={offer ? undefined : "primary"}
          icon="restart"
          label={local ? "Start again" : "Start a new game"}
          onClick={startAgain}
        />
      )}
      {exit ?? (
        <a class="button" href={address("")}>
          All games
        </a>
      )}
    </fieldset>
  );
}
