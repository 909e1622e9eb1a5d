// What a game on the server gains when its program has no board.
import type { RemoteSeat } from "@parlor/client";
import type { Prompt, Seat } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { shownAnswer } from "../../dialogue/shown-answer.ts";
import { playAddress } from "../../shell/addresses.ts";
import type { GameRecord } from "../../storage/database.ts";
import { Button } from "../../ui/button.tsx";
import { updateSeat } from "./seat-records.ts";
import { type OwnSeat, takeRematch } from "./seats.ts";
import { failureMessage } from "./server.ts";
import { whileVisible } from "./visibility.ts";

/** Offers the next game at the same table, and says when someone else has asked for it. */
export function Rematch({ ownSeat, seat }: { ownSeat: OwnSeat; seat: RemoteSeat }): VNode {
  const { route } = useLocation();
  const [note, setNote] = useState("");
  useEffect(
    () => whileVisible(() => seat.onRematch(() => setNote("A rematch has begun, and your seat is kept."))),
    [seat],
  );

  async function play(): Promise<void> {
    const id = await takeRematch(ownSeat);
    if (id.ok) route(playAddress(ownSeat.program, { game: id.value }));
    else setNote(failureMessage(id.error));
  }

  return (
    <>
      <p role="status">{note}</p>
      <Button variant="primary" label="Rematch" onClick={play} />
    </>
  );
}

/** Wraps a seat so that the player's accepted answers are kept in this browser, unless they are secret. */
export function useOwnAnswers(
  seat: Seat,
  record: GameRecord,
): { seat: Seat; answers: Record<number, string> } {
  const [answers, setAnswers] = useState(record.answers ?? {});

  const recording = useMemo((): Seat => {
    let current: Prompt | null = null;
    return {
      subscribe: (listener) =>
        seat.subscribe((update) => {
          current = update.prompt;
          listener(update);
        }),
      async send(text, id) {
        const shown = shownAnswer(current, text);
        const sent = await seat.send(text, id);
        if (!sent.ok || shown === undefined) return sent;
        const answer = { [sent.value.turn]: shown };
        setAnswers((before) => ({ ...before, ...answer }));
        await updateSeat(record, { answers: answer });
        return sent;
      },
    };
  }, [seat]);

  return { seat: recording, answers };
}
