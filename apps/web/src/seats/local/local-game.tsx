import type { Session } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { BoardModule } from "../../dialogue/board.ts";
import { GameScreen } from "../../dialogue/game-screen.tsx";
import { nextGames } from "../../dialogue/next-games.ts";
import { playAddress } from "../../shell/addresses.ts";
import { usePrograms } from "../../shell/programs.ts";
import { changeGame, readGame } from "../../storage/database.ts";
import { Notice } from "../../ui/notice.tsx";
import { addGame } from "./games.ts";
import type { SavedGame } from "./saved-game.ts";

/** A game that runs in this page. */
export function LocalGame({ game, board }: { game: SavedGame; board: BoardModule | undefined }): VNode {
  const programs = usePrograms();
  const { route } = useLocation();
  const { program, seed } = game.session;
  const { fragment } = game;

  // With the fragment in it, the address also works for whoever it is sent to.
  useLayoutEffect(() => (fragment ? history.replaceState(null, "", fragment) : undefined), []);

  async function goTo(next: Session, isRetry: boolean): Promise<void> {
    // A link that fixes the seed, as a homework's does, can be played again only by opening it again.
    if (fragment && !(await board?.fragmentOfSave?.(next.save())))
      return route(playAddress(program) + fragment);
    const retried = isRetry && (await readGame(game.id).catch(() => undefined))?.rematch;
    if (retried && (await readGame(retried))) return route(playAddress(program, { game: retried }));

    const id = await addGame(programs, next, { fragment, isDisposable: !isRetry && !fragment });
    // The new game takes the lost one's place under Continue.
    if (isRetry)
      await Promise.allSettled([
        changeGame(game.id, (lost) => lost && { ...lost, finished: true, rematch: id }),
      ]);
    route(playAddress(program, { game: id }));
  }

  const warning = (): VNode | false =>
    !game.isSaved && (
      <Notice tone="warning">
        This game is not being saved: the browser's storage is blocked or full. You can play on, and download
        the save before you leave.
      </Notice>
    );

  return (
    <GameScreen
      seat={game}
      title={programs.find(program)?.title ?? program}
      board={board}
      local={{ seed, fragment, save: () => game.session.save() }}
      {...nextGames(() => game.session, goTo)}
      above={warning}
    />
  );
}
