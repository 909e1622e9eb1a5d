import "./rps.css";
import type { Choice } from "@parlor/core/engine";
import { MOVE_CHOICES, moveFor, type RpsView } from "@parlor/core/programs/rps";
import type { VNode } from "preact";
import { AnswerForm } from "../../dialogue/answer-form.tsx";
import { type BoardProps, confirmQuit } from "../../dialogue/board.ts";
import { Choices } from "../../dialogue/choices.tsx";
import { chooseByKey } from "../../dialogue/shortcuts.ts";
import type { Game } from "../../dialogue/use-game.ts";
import { playAddress } from "../../shell/addresses.ts";
import { Hand } from "./hand.tsx";
import { MatchView } from "./match-view.tsx";
import { Setup } from "./setup.tsx";

export const placesAnswerForm = true;

export function Board({ game }: BoardProps<RpsView>): VNode {
  const { prompt, view, outcome } = game;
  const isNaming = prompt?.verbatim;
  const moveGame = moveButtonGame(game);
  const isConfirmed = ({ value }: Choice): boolean => value !== "n" || confirmQuit(game);

  function onKeyDown(event: KeyboardEvent): void {
    if (moveGame) chooseByKey(moveGame, event);
    if (moveGame !== game) chooseByKey(game, event, isConfirmed);
  }

  const choices = (
    <>
      {moveGame && (
        <Choices
          game={moveGame}
          label={moveGame === game ? "Choices" : "Next move"}
          variant="hands"
          renderChoice={moveFace}
        />
      )}
      {moveGame !== game && <Choices game={game} renderChoice={keyedFace} isConfirmed={isConfirmed} />}
    </>
  );

  return (
    <div class="stack">
      {/* An invitation is for one match, so its options cannot be changed until that ends. */}
      {(game.local || outcome) && <Setup opponent={view.opponent} bestOf={view.bestOf} />}
      <section class="rps board stack" aria-label="Board" tabIndex={-1} onKeyDown={onKeyDown}>
        {isNaming ? <Greeting isHost={game.seat === 0} bestOf={view.bestOf} /> : <MatchView game={game} />}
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

/** Adapts the game for the three move buttons. Against the computer, a move also answers "Play again?" with yes. */
function moveButtonGame(game: Game<RpsView>): Game<RpsView> | undefined {
  const { prompt, view } = game;
  if (prompt?.name === "move") return game;
  if (prompt?.name !== "again" || view.opponent === "local" || view.opponent === "remote") return undefined;

  return { ...game, prompt: { ...prompt, choices: MOVE_CHOICES }, choose: (move) => game.choose("y", move) };
}

/** Describes the match that the invitation is for. */
function Greeting({ isHost, bestOf }: { isHost: boolean; bestOf: number }): VNode {
  const match = bestOf > 1 ? `a match, best of ${bestOf}` : "play round by round";
  if (!isHost) return <p class="prose">A friend has invited you to {match}.</p>;

  return (
    <div>
      <p class="prose">You are inviting a friend to {match}.</p>
      <p class="hint">For another length, go back and choose it before you invite.</p>
    </div>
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
