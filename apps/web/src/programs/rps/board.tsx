import "./rps.css";
import type { Choice } from "@parlor/core/engine";
import type { RpsView } from "@parlor/core/programs/rps";
import { moveFor } from "@parlor/core/programs/rps";
import type { VNode } from "preact";
import { AnswerForm } from "../../dialogue/answer-form.tsx";
import type { BoardProps } from "../../dialogue/board.ts";
import { Choices } from "../../dialogue/choices.tsx";
import { chooseByKey } from "../../dialogue/shortcuts.ts";
import { playAddress } from "../../shell/addresses.ts";
import { Arena } from "./arena.tsx";
import { Hand } from "./hand.tsx";
import { Setup } from "./setup.tsx";

export const placesAnswerForm = true;

export function Board({ game }: BoardProps<RpsView>): VNode {
  const { prompt, view, outcome } = game;
  const isNaming = prompt?.verbatim;
  // Once a distant friend is waiting, a stray tap must not leave them behind.
  const offersSetup = game.local || outcome || (isNaming && game.turn === 0 && game.seat === 0);

  const choices =
    prompt?.name === "move" ? (
      <Choices game={game} look="hands" face={moveFace} />
    ) : (
      <Choices game={game} face={keyedFace} />
    );

  return (
    <div class="stack">
      {offersSetup && <Setup opponent={view.opponent} bestOf={view.bestOf} />}
      <section
        class="rps baize stack"
        aria-label="Board"
        tabIndex={-1}
        onKeyDown={(event) => chooseByKey(game, event)}
      >
        {isNaming ? game.seat === 1 && <Greeting bestOf={view.bestOf} /> : <Arena game={game} />}
        {outcome && !game.local && (
          <a
            class="button primary invite-again"
            href={playAddress("rps", { opponent: "remote", bestOf: view.bestOf })}
          >
            Send a new invitation
          </a>
        )}
        <AnswerForm game={game} choices={choices} />
      </section>
    </div>
  );
}

/** For someone who has followed a link, and may not know to what. */
function Greeting({ bestOf }: { bestOf: number }): VNode {
  return (
    <p class="prose">A friend has invited you to {bestOf > 1 ? `a match, best of ${bestOf}` : "play"}.</p>
  );
}

function moveFace(choice: Choice): VNode {
  const move = moveFor(choice.value);
  return (
    <>
      {move && <Hand move={move} />}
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
