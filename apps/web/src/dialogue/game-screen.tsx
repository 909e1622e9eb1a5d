import "./game.css";
import type { Seat } from "@parlor/core/engine";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Page } from "../shell/page.tsx";
import { usePrograms } from "../shell/programs.ts";
import { AnswerForm } from "./answer-form.tsx";
import type { BoardModule } from "./board.ts";
import { useDoubleTapGuard } from "./double-tap.ts";
import { useFocusKeeper } from "./focus.ts";
import { Toolbar } from "./toolbar.tsx";
import { Transcript } from "./transcript.tsx";
import { type Game, type LocalOrigin, useGame } from "./use-game.ts";

interface GameScreenProps {
  seat: Seat;
  board: BoardModule | undefined;
  local?: LocalOrigin;
  /** What goes above the game, such as a warning or an invitation. */
  above: (game: Game) => ComponentChildren;
  /** What to show until the game's history has arrived. */
  children?: ComponentChildren;
}

/** Plays any program from its prompts alone, with its board beside the transcript if it has one. */
export function GameScreen({ seat, board, local, above, children }: GameScreenProps): ComponentChildren {
  const programs = usePrograms();
  const guard = useDoubleTapGuard();
  const game = guard.watch(useGame(seat, local));
  const root = useRef<HTMLDivElement>(null);
  const announcement = useFocusKeeper(root, game);
  if (!game) return children;

  const title = programs.find(game.program)?.title ?? game.program;
  return (
    <div ref={root} {...guard.listeners}>
      <Page title={title} narrow={!board} actions={<Toolbar game={game} />}>
        {above(game)}
        <div class={board ? "game with-board" : "game"}>
          {board && <board.Board game={game} />}
          {board?.Aside && (
            <div class="aside stack">
              <board.Aside game={game} />
            </div>
          )}
          <section class="dialogue card stack" aria-label="Dialogue">
            <Transcript events={game.events} />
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
