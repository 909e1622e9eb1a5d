import type { ConnectionStatus, RemoteSeat, Standing } from "@parlor/client";
import type { Program, Update } from "@parlor/core/engine";
import { isSeatGone } from "@parlor/core/protocol";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameRecord } from "../../storage/database.ts";
import { updateSeat } from "./seat-records.ts";
import { whileVisible } from "./visibility.ts";

/** A seat's current connection and status. Every notice about it is derived from this. */
export interface ConnectionState {
  status: ConnectionStatus;
  standing?: Standing;
  /** The turn on show when the class was last opened again. */
  reopenedAt?: number | undefined;
  /** The turn on show when the teacher last renamed this student. */
  renamedAt?: number | undefined;
}

/** Keeps the stream open while the tab is visible, and keeps the seat's stored record up to date. */
export function useConnection(
  seat: RemoteSeat,
  record: GameRecord,
  loadedProgram: Program | undefined,
): ConnectionState {
  const [connection, setConnection] = useState<ConnectionState>({ status: { state: "connecting" } });

  useLayoutEffect(() => {
    let latest: Update | undefined;
    let known: Standing | undefined;

    function onConnectionStatus(status: ConnectionStatus): void {
      setConnection((before) => ({ ...before, status }));
      if (status.state === "lost" && isSeatGone(status.error)) void updateSeat(record, { finished: true });
    }

    function onStanding(standing: Standing): void {
      const reopenedAt = standing.class?.open && known?.class?.open === false ? latest?.turn : undefined;
      const renamedAt = known && standing.class?.renamed !== known.class?.renamed ? latest?.turn : undefined;
      known = standing;
      setConnection(({ status }) => ({ status, standing, reopenedAt, renamedAt }));
      if (latest) onUpdate(latest);
    }

    function onUpdate(update: Update): void {
      if (update.more) return;
      latest = update;
      // A program's own summary may hold the name that the teacher has replaced.
      const progress = [known?.class?.title, known?.class?.renamed ?? loadedProgram?.progress?.(update.view)]
        .filter(Boolean)
        .join(" · ");
      void updateSeat(record, { turn: update.turn, finished: update.outcome !== null, progress });
    }

    seat.pause();
    const stops = [
      seat.onStatus(onConnectionStatus),
      seat.onStanding(onStanding),
      seat.subscribe(onUpdate),
      whileVisible(() => {
        seat.resume();
        return seat.pause;
      }),
    ];

    return () => {
      for (const stop of stops) stop();
    };
  }, [seat]);

  return connection;
}
