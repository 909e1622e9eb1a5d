import type { ConnectionStatus, RemoteSeat } from "@parlor/client";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardModule } from "../../dialogue/board.ts";
import { GameScreen } from "../../dialogue/game-screen.tsx";
import type { Game } from "../../dialogue/use-game.ts";
import { ProblemPage } from "../../shell/problem-page.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ConnectingPage, Reconnecting } from "./connection.tsx";
import { Invitation } from "./invitation.tsx";
import { forgetJoin, type HeldSeat, keepRecord } from "./seats.ts";
import { server } from "./server.ts";
import { whileVisible } from "./visibility.ts";

const GONE = "The server no longer has this game. It was deleted, or left unplayed for too long.";

interface RemoteGameProps {
  held: HeldSeat;
  board: BoardModule | undefined;
  /** Asks for a seat again, once this one is forgotten. */
  onRetake(): void;
}

/** A game that runs on the server. */
export function RemoteGame({ held, board, onRetake }: RemoteGameProps): VNode {
  const seat = useMemo(() => server.seat(held.key), [held]);
  const status = useConnection(seat, held);
  const { code, seat: stored } = held.record;

  const joinAfresh = code && (
    <button type="button" class="button" onClick={() => forgetJoin(code).then(onRetake)}>
      Join as a new player
    </button>
  );

  if (status.state === "lost") {
    return (
      <ProblemPage
        title="This game cannot go on"
        message={status.error.code === "unknown_session" ? GONE : status.error.message}
      >
        {joinAfresh}
      </ProblemPage>
    );
  }

  function above(game: Game): VNode {
    // An invitation gives the second seat. A class gives each student a first seat of their own.
    const isStudent = code !== undefined && game.seat === 0;

    return (
      <>
        <Reconnecting status={status} />
        {!held.isSaved && (
          <Notice tone="warning">
            The browser's storage is blocked or full. You can play on, but reloading will lose your seat.
          </Notice>
        )}
        {stored?.invite && isAlone(game) && <Invitation invite={stored.invite} />}
        {isStudent && game.turn === 0 && (
          <Notice tone="info">You have joined a class. Your teacher will see your name and results.</Notice>
        )}
        {isStudent && game.outcome && (
          <div class="row spread">
            <p>Your teacher has your results.</p>
            {joinAfresh}
          </div>
        )}
      </>
    );
  }

  return (
    <GameScreen seat={seat} board={board} above={above}>
      <ConnectingPage status={status} />
    </GameScreen>
  );
}

/** Holds the stream while the tab is seen, and keeps the home page's note of this game up to date. */
function useConnection(seat: RemoteSeat, { record }: HeldSeat): ConnectionStatus {
  const [status, setStatus] = useState<ConnectionStatus>({ state: "connecting" });

  useLayoutEffect(() => {
    seat.pause();
    const stops = [
      seat.onStatus((next) => {
        setStatus(next);
        if (next.state === "lost") void keepRecord({ ...record, finished: true });
      }),
      seat.subscribe(({ turn, outcome }) => {
        void keepRecord({ ...record, turn, finished: outcome !== null, playedAt: Date.now() });
      }),
      whileVisible(() => {
        seat.resume();
        return seat.pause;
      }),
    ];

    return () => {
      for (const stop of stops) stop();
    };
  }, [seat]);

  return status;
}

/** Nothing has been heard from the other seat. */
function isAlone({ events, seat, outcome }: Game): boolean {
  return !outcome && events.every(({ player = seat }) => player === seat);
}
