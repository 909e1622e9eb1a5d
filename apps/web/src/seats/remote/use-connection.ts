import type { ConnectionStatus, RemoteSeat, Standing } from "@parlor/client";
import type { Program, Update } from "@parlor/core/engine";
import { isSeatGone } from "@parlor/core/protocol";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameRecord } from "../../storage/database.ts";
import { noteSeat } from "./seat-records.ts";
import { whileVisible } from "./visibility.ts";

/** What is true of a seat just now. Every notice about it is derived from this. */
export interface Conditions {
  status: ConnectionStatus;
  standing?: Standing;
  /** The turn on show when the class was last opened again. */
  reopenedAt?: number | undefined;
}

/** Holds the stream while the tab is seen, and keeps the home page's note of this game up to date. */
export function useConnection(seat: RemoteSeat, record: GameRecord, rules: Program | undefined): Conditions {
  const [conditions, setConditions] = useState<Conditions>({ status: { state: "connecting" } });

  useLayoutEffect(() => {
    let latest: Update | undefined;
    let known: Standing | undefined;

    function hearStatus(status: ConnectionStatus): void {
      setConditions((before) => ({ ...before, status }));
      if (status.state === "lost" && isSeatGone(status.error)) void noteSeat(record, { finished: true });
    }

    function hearStanding(standing: Standing): void {
      const reopenedAt = standing.class?.open && known?.class?.open === false ? latest?.turn : undefined;
      known = standing;
      setConditions(({ status }) => ({ status, standing, reopenedAt }));
    }

    function hearUpdate(update: Update): void {
      if (update.more) return;
      latest = update;
      const progress = [known?.class?.title, rules?.progress?.(update.view)].filter(Boolean).join(" · ");
      void noteSeat(record, { turn: update.turn, finished: update.outcome !== null, progress });
    }

    seat.pause();
    const stops = [
      seat.onStatus(hearStatus),
      seat.onStanding(hearStanding),
      seat.subscribe(hearUpdate),
      whileVisible(() => {
        seat.resume();
        return seat.pause;
      }),
    ];

    return () => {
      for (const stop of stops) stop();
    };
  }, [seat]);

  return conditions;
}
