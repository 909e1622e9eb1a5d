import { type QuizView, WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { Strand } from "../../design/strand.tsx";
import type { Game } from "../../game/use-game.ts";

const SUGGESTED_LENGTHS = [4, 6, 8, 12];

/** What is on the table while the name and the length are asked. */
export function Welcome({ game }: { game: Game<QuizView> }): VNode {
  if (game.view.name === null) {
    return (
      <div class="quiz-welcome stack">
        <div aria-hidden="true">
          <Strand bases="GATTACA" label="A strand" />
        </div>
        <p class="prose">Four letters, four kinds of question. Reach {WINNING_SCORE} points to win.</p>
      </div>
    );
  }

  return (
    <fieldset class="choices lengths" aria-label="Usual lengths" tabIndex={-1} data-next-focus>
      {SUGGESTED_LENGTHS.map((length) => (
        <button key={length} type="button" class="button" onClick={() => game.choose(String(length))}>
          <strong>{length}</strong> bases
        </button>
      ))}
    </fieldset>
  );
}
