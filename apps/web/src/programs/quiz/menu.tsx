import type { Choice } from "@parlor/core/engine";
import {
  POINTS,
  QUESTION_TYPES,
  type QuestionType,
  type QuizView,
  TASKS,
  WINNING_SCORE,
} from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { Choices } from "../../dialogue/choices.tsx";
import { meansToQuit } from "../../dialogue/quitting.ts";
import type { Game } from "../../dialogue/use-game.ts";

/** The four questions with what each is worth, and the way out, which is also the way to win. */
export function Menu({ game }: { game: Game<QuizView> }): VNode {
  const isWinning = game.view.score >= WINNING_SCORE;

  function face({ label }: Choice): VNode | string {
    const type = questionCalled(label);
    if (!type) return isWinning ? `${label} and win` : label;

    return (
      <>
        {label} <span class="hint">{POINTS[type]} points</span>
      </>
    );
  }

  function isMeant({ label }: Choice): boolean {
    return questionCalled(label) !== undefined || meansToQuit(game);
  }

  return <Choices game={game} look={isWinning ? "menu winning" : "menu"} face={face} isMeant={isMeant} />;
}

function questionCalled(label: string): QuestionType | undefined {
  return QUESTION_TYPES.find((type) => TASKS[type].label === label);
}
