import { localSeat, type Session } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardModule } from "../../../dialogue/board.ts";
import { GameScreen } from "../../../dialogue/game-screen.tsx";
import { nextGames } from "../../../dialogue/next-games.ts";
import { Button } from "../../../ui/button.tsx";
import * as board from "../board.tsx";

interface PlaytestProps {
  title: string;
  first: Session;
  onBack(): void;
}

/** Plays the draft. The game is not saved, so it never appears under Continue. */
export function Playtest({ title, first, onBack }: PlaytestProps): VNode {
  const [session, setSession] = useState(first);
  const seat = useMemo(() => localSeat(session), [session]);
  useLayoutEffect(() => scrollTo(0, 0), [session]);

  return (
    <GameScreen
      key={session.seed}
      seat={seat}
      title={title}
      board={board as BoardModule}
      {...nextGames(() => session, setSession)}
      above={() => (
        <div class="row">
          <Button label="Back to writing" onClick={onBack} />
        </div>
      )}
    />
  );
}
