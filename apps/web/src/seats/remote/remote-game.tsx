import { endingOf, type Outcome, type Program } from "@parlor/core/engine";
import { isSeatGone } from "@parlor/core/protocol";
import { counted, listed } from "@parlor/core/text";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { BoardModule } from "../../dialogue/board.ts";
import { GameScreen } from "../../dialogue/game-screen.tsx";
import { sceneBoard } from "../../dialogue/scene-board.tsx";
import type { Game } from "../../dialogue/use-game.ts";
import { playAddress } from "../../shell/addresses.ts";
import { ProblemPage } from "../../shell/problem-page.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ConnectingPage } from "./connection.tsx";
import { Rematch, useOwnAnswers } from "./generic.tsx";
import { Invitation } from "./invitation.tsx";
import { SeatNotices } from "./seat-notices.tsx";
import { forgetSeat, isSaved, whenReplaced } from "./seat-records.ts";
import type { OwnSeat } from "./seats.ts";
import { server } from "./server.ts";
import { useConnection } from "./use-connection.ts";
import { whileVisible } from "./visibility.ts";

const GONE =
  "The server no longer has this game. It or its class was deleted, or left unplayed for too long.";

interface RemoteGameProps {
  ownSeat: OwnSeat;
  title: string;
  /** Undefined for a program that only the server has. */
  loadedProgram: Program | undefined;
  board: BoardModule | undefined;
  /** Requests this address's seat again. */
  onRetake(): void;
}

/** A game that runs on the server. */
export function RemoteGame({ ownSeat, title, loadedProgram, board, onRetake }: RemoteGameProps): VNode {
  const { key, program, record } = ownSeat;
  const { route } = useLocation();
  const seat = useMemo(() => server.seat(key), [ownSeat]);
  const connection = useConnection(seat, record, loadedProgram);
  const { status, standing } = connection;
  const recorded = useOwnAnswers(seat, record);
  // If another tab joins as the next student, this tab switches to that seat too.
  useLayoutEffect(() => whileVisible(() => whenReplaced(record, onRetake)), [ownSeat]);

  function leave(): void {
    const question = "Join as someone else? This browser will no longer open the present player's game.";
    if (status.state === "lost" || confirm(question)) void forgetSeat(record).then(onRetake);
  }

  const joinAfresh = <Button label="Join as a new player" onClick={leave} />;

  if (status.state === "lost") {
    const { error } = status;
    if (!isSeatGone(error)) {
      return (
        <ProblemPage title="This game cannot go on just now" message={`${error.message}\nYour seat is kept.`}>
          <Button variant="primary" label="Try again" onClick={onRetake} />
        </ProblemPage>
      );
    }

    const wasRemoved = error.code === "student_removed";
    return (
      <ProblemPage title="This game cannot go on" message={wasRemoved ? error.message : GONE}>
        {wasRemoved && joinAfresh}
      </ProblemPage>
    );
  }

  function above(game: Game): VNode {
    const awaited = standing?.table?.awaited ?? 0;
    const invite = standing?.awaitingGuest && !game.outcome && record.seat?.invite;
    return (
      <>
        <SeatNotices game={game} connection={connection} joinAfresh={joinAfresh} />
        {!isSaved(record) && (
          <Notice tone="warning">
            The browser's storage is blocked or full. You can play on, but reloading will lose your seat.
          </Notice>
        )}
        {invite && <Invitation invite={invite} awaited={awaited} />}
        {!invite && awaited > 0 && !game.outcome && (
          <Notice tone="info">Waiting for {counted(awaited, "more player")} to join.</Notice>
        )}
        {standing?.absent && !game.outcome && (
          <Notice tone="info">
            Waiting for{" "}
            {listed(
              standing.absent.map((seat) => `Player ${seat + 1}`),
              "and",
            )}{" "}
            to take the rematch.
          </Notice>
        )}
      </>
    );
  }

  // A program with a board shows its own answers and ending, and offers its own way to play again.
  const isShared = record.query === undefined || record.seat?.invite !== undefined;
  const generic = !board && {
    ...recorded,
    sceneBoard,
    startAgain: isShared ? undefined : (): void => route(playAddress(program, record.query)),
    ending: (game: Game) => (
      <>
        <p class="finale">{endingOf(game.outcome as Outcome, game.seat)}</p>
        {isShared && <Rematch ownSeat={ownSeat} seat={seat} />}
      </>
    ),
  };
  return (
    <GameScreen
      {...{ seat, title, board, above, conditions: connection, ...generic }}
      hasManySeats={standing?.table !== undefined}
      renamed={standing?.class?.renamed ?? undefined}
    >
      <ConnectingPage status={status} />
    </GameScreen>
  );
}
