import "./game.css";
import type { Seat } from "@parlor/core/engine";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Page } from "../shell/page.tsx";
import { AnswerForm } from "./answer-form.tsx";
import type { BoardModule } from "./board.ts";
import { useFocusKeeper } from "./focus.ts";
import { Toolbar } from "./toolbar.tsx";
import { Transcript } from "./transcript.tsx";
import { type Game, type GameContext, useGame } from "./use-game.ts";

interface GameScreenProps extends GameContext {
  seat: Seat;
  title: string;
  board: BoardModule | undefined;
  /** The board for a program that has a scene, and no board of its own. */
  sceneBoard?: BoardModule;
  /** What goes above the game, such as a warning or an invitation. */
  above: (game: Game) => ComponentChildren;
  /** What to show until the game's history has arrived. */
  children?: ComponentChildren;
}

/** Plays any program from its prompts alone, with its board beside the transcript if it has one. */
export function GameScreen(props: GameScreenProps): ComponentChildren {
  const { seat, title, board: ownBoard, sceneBoard, above, children, ...context } = props;
  const game = useGame(seat, context);
  const root = useRef<HTMLDivElement>(null);
  const announcement = useFocusKeeper(root, game);
  if (!game) return children;
  const board = ownBoard ?? (game.scene && sceneBoard);

  return (
    <div ref={root}>
      <Page title={title} narrow={!board} actions={<Toolbar game={game} board={board} />}>
        {above(game)}
        <div class={board ? "game with-board" : "game"}>
          {board && <board.Board game={game} />}
          {board?.Aside && (
            <div class="aside stack">
              <board.Aside game={game} />
            </div>
          )}
          <section class="dialogue card stack" aria-label="Dialogue">
            <Transcript game={game} />
            {!board?.placesAnswerForm && <AnswerForm game={game} />}
          </section>
        </div>
        <p class="visually-hidden" aria-live="polite">
          {announcement}
        </p>
      </Page>
    </div>
  );
}
