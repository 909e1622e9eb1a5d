import { loadProgram } from "@parlor/core/catalogue";
import { type Result, readHeader, restartSession } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { BoardModule } from "../../dialogue/board.ts";
import { GameScreen } from "../../dialogue/game-screen.tsx";
import type { LocalOrigin } from "../../dialogue/use-game.ts";
import { Notice } from "../../ui/notice.tsx";
import { shelve } from "./games.ts";
import type { SavedGame } from "./saved-game.ts";

/** A game that runs in this page. */
export function LocalGame({ game, board }: { game: SavedGame; board: BoardModule | undefined }): VNode {
  const { route } = useLocation();
  const local = useMemo(() => originOf(game, route), [game]);

  const warning = (): VNode | false =>
    !game.isSaved && (
      <Notice tone="warning">
        This game is not being saved: the browser's storage is blocked or full. You can play on, and download
        the save before you leave.
      </Notice>
    );

  return <GameScreen seat={game} board={board} local={local} above={warning} />;
}

function originOf(game: SavedGame, route: (address: string) => void): LocalOrigin {
  const save = (): string => game.session.save();

  async function startAgain(): Promise<void> {
    const program = sure(await loadProgram(game.session.program));
    route(await shelve(sure(restartSession(program, save()))));
  }

  return { seed: sure(readHeader(save())).seed, save, startAgain };
}

/** A running session's own program and save are always good. */
function sure<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
