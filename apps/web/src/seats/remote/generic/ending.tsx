import type { RemoteSeat } from "@parlor/client";
import { endingOf, type Outcome } from "@parlor/core/engine";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Game } from "../../../dialogue/use-game.ts";
import { playAddress } from "../../../shell/addresses.ts";
import { Button } from "../../../ui/button.tsx";
import { type OwnSeat, takeRematch } from "../seats.ts";
import { failureMessage } from "../server.ts";
import { whileVisible } from "../visibility.ts";

export function Ending({ game }: { game: Game }): VNode {
  return <p class="finale">{endingOf(game.outcome as Outcome, game.seat)}</p>;
}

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
