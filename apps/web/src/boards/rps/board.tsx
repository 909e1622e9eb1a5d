import "./rps.css";
import type { Choice } from "@parlor/core/engine";
import type { Move, RpsView } from "@parlor/core/programs/rps";
import type { VNode } from "preact";
import { Hand } from "../../design/hand.tsx";
import { AnswerForm } from "../../game/answer-form.tsx";
import { Choices } from "../../game/choices.tsx";
import type { BoardProps } from "../registry.ts";
import { Arena } from "./arena.tsx";
import { Setup } from "./setup.tsx";

export const placesAnswerForm = true;

export function Board({ game }: BoardProps<RpsView>): VNode {
  const { prompt, view, outcome } = game;

  /** The keys work only while the focus is on the board, so they never get in a screen reader's way. */
  function playKey(event: KeyboardEvent): void {
    const isModified = event.ctrlKey || event.metaKey || event.altKey;
    if (isModified || event.repeat || event.target instanceof HTMLInputElement) return;

    const choice = prompt?.choices?.find(({ value }) => value === event.key.toLowerCase());
    if (!choice) return;

    event.preventDefault();
    void game.type(choice.value);
  }

  const choices =
    prompt?.name === "move" ? (
      <Choices game={game} look="hands" face={moveFace} />
    ) : (
      <Choices game={game} face={keyedFace} />
    );

  return (
    <div class="stack">
      {(game.local || outcome) && <Setup opponent={view.opponent} bestOf={view.bestOf} />}
      <section class="rps baize stack" aria-label="Board" tabIndex={-1} onKeyDown={playKey}>
        <Arena game={game} />
        <AnswerForm game={game} choices={choices} />
      </section>
    </div>
  );
}

function moveFace(choice: Choice): VNode {
  return (
    <>
      <Hand move={choice.label.toLowerCase() as Move} />
      {keyedFace(choice)}
    </>
  );
}

function keyedFace({ label, value }: Choice): VNode {
  return (
    <span class="keyed">
      {label}
      <span aria-hidden="true">
        <kbd>{value.toUpperCase()}</kbd>
      </span>
    </span>
  );
}
