import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../dialogue/use-game.ts";
import { Notice } from "../../ui/notice.tsx";
import type { ConnectionState } from "./use-connection.ts";

interface ClassNoticesProps {
  game: Game;
  connection: ConnectionState;
  /** The button with which the next student at this browser joins. */
  joinAfresh: ComponentChildren;
}

/** Notices about a student's class. They are hidden while the server is unreachable, as they may be stale. */
export function ClassNotices({ game, connection, joinAfresh }: ClassNoticesProps): VNode | null {
  const { status, seatStatus, reopenedAt } = connection;
  if (!seatStatus?.class || status.state === "reconnecting") return null;

  const { open, renamed } = seatStatus.class;
  const isPlaying = !game.outcome;
  return (
    <>
      {open && game.turn === 0 && (
        <Notice tone="info">You have joined a class. Your teacher will see your name and results.</Notice>
      )}
      {renamed && <Notice tone="info">Your teacher has changed your name to {renamed}.</Notice>}
      {/* A refused answer says the same, beside the button that was pressed. */}
      {!open && isPlaying && game.refusal?.code !== "class_closed" && (
        <Notice tone="warning">This class is closed. Your teacher can open it again.</Notice>
      )}
      {isPlaying && game.turn === reopenedAt && <Notice tone="good">The class is open again.</Notice>}
      {!isPlaying && (
        <div class="row spread">
          <p>Your teacher has your results.</p>
          {open && joinAfresh}
        </div>
      )}
    </>
  );
}
