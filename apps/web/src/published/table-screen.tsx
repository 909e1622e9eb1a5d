import { endingOf, type Outcome, type Seat } from "@parlor/core/engine";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardModule } from "../dialogue/board.ts";
import { GameScreen } from "../dialogue/game-screen.tsx";
import { sceneBoard } from "../dialogue/scene-board.tsx";
import type { GameContext } from "../dialogue/use-game.ts";
import { Page } from "../shell/page.tsx";
import type { Table } from "./table.ts";

interface TableScreenProps extends GameContext {
  table: Table;
  title: string;
  board: BoardModule | undefined;
  notices: ComponentChildren;
}

/** Shows the seat whose turn it is. In a game with secrets, it first asks for the device to be passed on. */
export function TableScreen({ table, title, board, notices, ...context }: TableScreenProps): VNode {
  const { seats, seatToPlay: seat, position, progress } = table;
  const { turn, outcome } = table.latest(seat);
  // After a reload, there is no knowing who holds the device.
  const [holder, setHolder] = useState(turn === 0 ? seat : undefined);
  const player = `Player ${seat + 1}`;

  const isGuarded = progress.hasSecrets && seats.length > 1 && !outcome;

  if (isGuarded && holder !== seat) {
    return (
      <Page key="hand-over" title={title} narrow>
        <div class="card stack">
          {table.news.map((text) => (
            <p>{text}</p>
          ))}
          <p class="prose">Pass this to {player}. The others should look away.</p>
          <button type="button" class="button primary" onClick={() => setHolder(seat)}>
            I am {player}
          </button>
        </div>
      </Page>
    );
  }

  const generic: GameContext = {
    answers: progress.answers[seat],
    ending: (game) => <p class="finale">{endingOf(game.outcome as Outcome)}</p>,
  };
  return (
    <GameScreen
      {...{ title, board, sceneBoard, ...context, ...(!board && generic) }}
      seat={seats[seat] as Seat}
      local={{
        seed: position.seed,
        fragment: undefined,
        save: () => table.position.save,
        hasSecrets: isGuarded,
      }}
      above={() => (
        <>
          {notices}
          {seats.length > 1 && !outcome && <h2 aria-live="polite">{player}'s turn</h2>}
        </>
      )}
    />
  );
}
