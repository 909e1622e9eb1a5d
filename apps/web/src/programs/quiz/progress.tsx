import { type QuizView, WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";

/** The player's name, and their way to winning or to the end of a set amount. */
export function Progress({
  name,
  view: { score, mark, questions },
}: {
  name: string;
  view: QuizView;
}): VNode {
  const answered = Object.values(questions).reduce((sum, totals) => sum + (totals?.attempts ?? 0), 0);
  const [reached, goal] = mark ? [answered, mark.total] : [score, WINNING_SCORE];
  const counters = Math.min(goal, 2 * WINNING_SCORE);
  return (
    <div class="stack tight">
      <div class="quiz-player">
        <h2 translate={false}>{name}</h2>
        <p class="quiz-score">
          {!mark && <span class="visually-hidden">Score: </span>}
          <strong>{reached}</strong> of {goal}
          {mark && " answered"}
        </p>
      </div>
      <div class="counters" aria-hidden="true">
        {Array.from({ length: counters }, (_, index) => (
          <span class={(index + 1) / counters <= reached / goal ? "counter won" : "counter"} />
        ))}
      </div>
    </div>
  );
}
