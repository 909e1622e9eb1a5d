import type { VNode } from "preact";
import type { Game } from "../../dialogue/use-game.ts";

const USUAL_LENGTHS = [4, 6, 8, 12];

export function Lengths({ game }: { game: Game }): VNode {
  return (
    <fieldset class="choices lengths" aria-label="Usual lengths" tabIndex={-1} data-next-focus>
      {USUAL_LENGTHS.map((length) => (
        <button key={length} type="button" class="button" onClick={() => game.choose(String(length))}>
          <strong>{length}</strong> bases
        </button>
      ))}
    </fieldset>
  );
}
