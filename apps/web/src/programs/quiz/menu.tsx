import type { Choice } from "@parlor/core/engine";
import {
  QUESTIONS,
  type QuizView,
  questionOf,
  totalsInWords,
  WINNING_SCORE,
} from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { confirmQuit } from "../../dialogue/board.ts";
import { Choices } from "../../dialogue/choices.tsx";
import type { Game } from "../../dialogue/use-game.ts";

/** The menu of questions, with each one's points and results, and Quit. */
export function Menu({ game }: { game: Game<QuizView> }): VNode {
  const { each, score } = game.view;
  const isWinning = !each && score >= WINNING_SCORE;

  function renderChoice(choice: Choice): VNode | string {
    const { label } = choice;
    const type = questionOf(choice);
    if (!type) return isWinning ? `${label} and win` : label;

    const totals = game.view.questions[type];
    return (
      <>
        {label} <span class="hint">{QUESTIONS[type].points} points</span>{" "}
        {totals && totals.attempts > 0 && (
          <span class="hint">{each ? `${totals.right} right` : totalsInWords(totals)}</span>
        )}
      </>
    );
  }

  function isConfirmed(choice: Choice): boolean {
    return questionOf(choice) !== undefined || isWinning || confirmQuit(game);
  }

  return (
    <Choices
      game={game}
      variant={isWinning ? "menu winning" : "menu"}
      renderChoice={renderChoice}
      isConfirmed={isConfirmed}
    />
  );
}
