import { readHeader } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { BoardModule } from "../boards/registry.ts";
import { Notice } from "../design/notice.tsx";
import { GameScreen } from "../game/game-screen.tsx";
import type { LocalOrigin } from "../game/use-game.ts";
import type { SavedGame } from "../saves/saved-game.ts";

/** A game that runs in this page. */
export function LocalGame({ game, board }: { game: SavedGame; board: BoardModule | undefined }): VNode {
  const local = useMemo(() => originOf(game), [game]);

  const warning = (): VNode | false =>
    !game.isSaved && (
      <Notice tone="warning">
        This game is not being saved: the browser's storage is blocked or full. You can play on, and download
        the save before you leave.
      </Notice>
    );

  return <GameScreen seat={game} board={board} local={local} above={warning} />;
}

function originOf(game: SavedGame): LocalOrigin {
  const save = (): string => game.session.save();
  const header = readHeader(save());
  if (!header.ok) throw new Error(header.error.message);

  const { seed, options } = header.value;
  const plain = Object.entries(options ?? {}).filter(([, value]) =>
    ["string", "number"].includes(typeof value),
  );
  return { seed, options: Object.fromEntries(plain), save };
}
