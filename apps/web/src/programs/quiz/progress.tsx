import { WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";

/** The player's name, and a counter for each point on the way to winning. */
export function Progress({ name, score }: { name: string; score: number }): VNode {
  return (
    <div class="stack tight">
      <div class="quiz-player">
        <h2 translate={false}>{name}</h2>
        <p class="quiz-score">
          <span class="visually-hidden">Score: </span>
          <strong>{score}</strong> of {WINNING_SCORE}
        </p>
      </div>
      <div class="counters" aria-hidden="true">
        {Array.from({ length: WINNING_SCORE }, (_, index) => (
          <span class={index < score ? "counter won" : "counter"} />
        ))}
      </div>
    </div>
  );
}
