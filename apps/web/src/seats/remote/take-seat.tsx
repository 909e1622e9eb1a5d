import { ok, type Result } from "@parlor/core/engine";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { loadBoard } from "../../dialogue/board.ts";
import { ProblemPage } from "../../shell/problem-page.tsx";
import { useLoaded } from "../../shell/use-loaded.ts";
import { ConnectingPage } from "./connection.tsx";
import { RemoteGame } from "./remote-game.tsx";
import type { HeldSeat } from "./seats.ts";
import { explain } from "./server.ts";

interface TakeSeatProps {
  /** The heading, should there be no seat. */
  failure: string;
  take(): Promise<Result<HeldSeat>>;
  /** Another way on from there. */
  children?: (retry: () => void) => ComponentChildren;
}

/** Asks the server for a seat, then plays in it. */
export function TakeSeat(props: TakeSeatProps): VNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRetake={() => setAttempt(attempt + 1)} />;
}

function Attempt({ failure, take, children, onRetake }: TakeSeatProps & { onRetake(): void }): VNode {
  const taken = useLoaded(async () => {
    const held = await take();
    return held.ok ? ok({ held: held.value, board: await loadBoard(held.value.record.program) }) : held;
  });

  if (!taken) return <ConnectingPage />;
  if (taken.ok) return <RemoteGame {...taken.value} onRetake={onRetake} />;

  return (
    <ProblemPage title={failure} message={explain(taken.error)} below={children?.(onRetake)}>
      <button type="button" class="button" onClick={onRetake}>
        Try again
      </button>
    </ProblemPage>
  );
}
