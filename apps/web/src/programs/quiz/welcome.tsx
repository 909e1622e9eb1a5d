import { WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { Strand } from "../../ui/strand.tsx";

/** Shown while the name is asked. */
export function Welcome(): VNode {
  return (
    <div class="quiz-welcome stack">
      <div aria-hidden="true">
        <Strand bases="GATTACA" label="A strand" />
      </div>
      <p class="prose">Every strand is made of these four letters. Reach {WINNING_SCORE} points to win.</p>
    </div>
  );
}
