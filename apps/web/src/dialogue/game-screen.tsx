import "./game.css";
import type { Seat } from "@parlor/core/engine";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Page } from "../shell/page.tsx";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { AnswerForm } from "./answer-form.tsx";
import { type BoardModule, confirmQuit } from "./board.ts";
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
        <div class={board ? "game stack panels with-board" : "game stack"}>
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

/**
 * Keeps the focus on the control that the player is using. On arrival, or if that control is gone, it moves the
 * focus to the first element marked `data-next-focus`.
 *
 * Returns the new prompt's text if the focus did not move, so that a screen reader can announce it.
 */
function useFocusKeeper(root: RefObject<HTMLElement | null>, game: Game | undefined): string {
  const [announcement, setAnnouncement] = useState("");
  const previous = useRef<Game | undefined>(undefined);

  useLayoutEffect(() => {
    if (!game) return;

    const isArrival = !previous.current;
    // Leaving the focus in the field would keep a phone's keyboard open over the buttons.
    const isTypingOver =
      game.prompt?.choices && !previous.current?.prompt?.choices && matchMedia("(pointer: coarse)").matches;
    previous.current = game;

    const shouldMove = isArrival || isTypingOver || document.activeElement === document.body;
    const next = root.current?.querySelector<HTMLElement>("[data-next-focus]");
    if (shouldMove) next?.focus({ preventScroll: true });
    setAnnouncement(shouldMove ? "" : (game.prompt?.text ?? ""));
  }, [game?.turn]);

  return announcement;
}

/** Buttons for the commands that every program has. A phone's number pad cannot type "help" or "quit". */
function Toolbar({ game, board }: { game: Game; board: BoardModule | undefined }): VNode {
  const { program, prompt, outcome, local } = game;
  const takesCommands = !outcome && !prompt?.verbatim;

  return (
    <div class="toolbar row">
      {takesCommands && prompt && (
        <Button variant="quiet" icon="help" label="Help" onClick={() => game.choose("help")} />
      )}
      {local && !local.hasSecrets && !board?.hidesSave?.(game) && (
        <Button
          variant="quiet"
          icon="download"
          label="Download save"
          onClick={() => download(`${program}.jsonl`, local.save())}
        />
      )}
      {takesCommands && (
        <Button
          variant="quiet"
          icon="leave"
          label={board?.quitLabel?.(game) ?? "Quit"}
          onClick={() => confirmQuit(game) && game.choose("quit")}
        />
      )}
    </div>
  );
}
