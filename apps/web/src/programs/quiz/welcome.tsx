import { WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import type { Game } from "../../dialogue/use-game.ts";
import { Button } from "../../ui/button.tsx";
import { Strand } from "../../ui/strand.tsx";

const USUAL_LENGTHS = [4, 6, 8, 12];

export function Lengths({ game }: { game: Game }): VNode {
  return (
    <fieldset class="choices lengths" aria-label="Usual lengths" tabIndex={-1} data-next-focus>
      {USUAL_LENGTHS.map((length) => (
        <Button key={length} onClick={() => game.choose(String(length))}>
          <strong>{length}</strong> bases
        </Button>
      ))}
    </fieldset>
  );
}

/** Shown while the name is asked. */
export function Welcome({ isToWin }: { isToWin: boolean }): VNode {
  return (
    <div class="quiz-welcome stack">
      <div aria-hidden="true">
        <Strand bases="GATTACA" label="A strand" />
      </div>
      <p class="prose">
        Every strand is made of these four letters.{isToWin && ` Reach ${WINNING_SCORE} points to win.`}
      </p>
    </div>
  );
}
