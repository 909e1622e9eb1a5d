import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../dialogue/use-game.ts";
import { Name } from "../../ui/marked-text.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Reconnecting } from "./connection.tsx";
import type { ConnectionState } from "./use-connection.ts";

interface SeatNoticesProps {
  game: Game;
  connection: ConnectionState;
  /** The button with which the next student at this browser joins. */
  joinAfresh: ComponentChildren;
}

/** Notices about the connection and a student's class. Changes stay in view however far the page is scrolled. */
export function SeatNotices({ game, connection, joinAfresh }: SeatNoticesProps): VNode {
  const { status, standing, reopenedAt, renamedAt } = connection;
  // While the server is unreachable, what is known of the class may be stale.
  if (!standing?.class || status.state === "reconnecting") return <Reconnecting status={status} />;
  const { open, renamed } = standing.class;
  const isPlaying = !game.outcome;

  return (
    <>
      {open && game.turn === 0 && (
        <Notice tone="info">You have joined a class. Your teacher will see your name and results.</Notice>
      )}
      <div class="pinned stack tight">
        {renamed && game.turn === renamedAt && isPlaying && (
          <Notice tone="info">
            Your teacher has changed your name to <Name>{renamed}</Name>.
          </Notice>
        )}
        {/* A refused answer says the same, beside the button that was pressed. */}
        {!open && isPlaying && game.refusal?.code !== "class_closed" && (
          <Notice tone="warning">This class is closed. Your teacher can open it again.</Notice>
        )}
        {isPlaying && game.turn === reopenedAt && <Notice tone="good">The class is open again.</Notice>}
      </div>
      {!isPlaying && (
        <div class="row spread">
          <p>Your teacher has your results.</p>
          {open && joinAfresh}
        </div>
      )}
    </>
  );
}
