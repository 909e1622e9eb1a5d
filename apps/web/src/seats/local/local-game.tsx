import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { BoardModule } from "../../dialogue/board.ts";
import { GameScreen } from "../../dialogue/game-screen.tsx";
import { nextGames } from "../../dialogue/next-games.ts";
import { usePrograms } from "../../shell/programs.ts";
import { Notice } from "../../ui/notice.tsx";
import { addGame } from "./games.ts";
import type { SavedGame } from "./saved-game.ts";

/** A game that runs in this page. */
export function LocalGame({ game, board }: { game: SavedGame; board: BoardModule | undefined }): VNode {
  const programs = usePrograms();
  const { route } = useLocation();
  const { program, seed } = game.session;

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
      local={{ seed, save: () => game.session.save() }}
      {...nextGames(
        () => game.session,
        async (next) => route((await addGame(programs, next)) + location.hash),
      )}
      above={warning}
    />
  );
}
