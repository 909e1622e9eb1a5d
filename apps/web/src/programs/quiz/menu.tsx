import type { Choice } from "@parlor/core/engine";
import { marksInWords, POINTS, type QuizView, questionOf, WINNING_SCORE } from "@parlor/core/programs/quiz";
import type { VNode } from "preact";
import { Choices } from "../../dialogue/choices.tsx";
import { meansToQuit } from "../../dialogue/quitting.ts";
import type { Game } from "../../dialogue/use-game.ts";

/** The questions, with what each is worth and how it has gone, and the way out, which is also the way to win. */
export function Menu({ game }: { game: Game<QuizView> }): VNode {
  const isWinning = game.view.score >= WINNING_SCORE;

  function face(choice: Choice): VNode | string {
    const { label } = choice;
    const type = questionOf(choice);
    if (!type) return isWinning ? `${label} and win` : label;

    const marks = game.view.questions[type];
    return (
      <>
        {label} <span class="hint">{POINTS[type]} points</span>{" "}
        {marks.attempts > 0 && <span class="hint">{marksInWords(marks)}</span>}
      </>
    );
  }

  function isMeant(choice: Choice): boolean {
    return questionOf(choice) !== undefined || meansToQuit(game);
  }

  return <Choices game={game} look={isWinning ? "menu winning" : "menu"} face={face} isMeant={isMeant} />;
}
