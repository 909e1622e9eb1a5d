import { ok, type Result } from "@parlor/core/engine";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { loadBoard } from "../../dialogue/load-board.ts";
import { ProblemPage } from "../../shell/problem-page.tsx";
import { usePrograms } from "../../shell/programs.ts";
import { serverPrograms } from "../../shell/server-programs.ts";
import { useLoaded } from "../../shell/use-loaded.ts";
import { Button } from "../../ui/button.tsx";
import { BadLinkPage } from "../bad-link.tsx";
import { ConnectingPage } from "./connection.tsx";
import { RemoteGame } from "./remote-game.tsx";
import { updateSeat } from "./seat-records.ts";
import type { OwnSeat } from "./seats.ts";
import { failureMessage, useServerReturn } from "./server.ts";

interface TakeSeatProps {
  /** The heading to show on failure. */
  failure: string;
  /** The program that is being started, if one is. */
  program?: string;
  take(): Promise<Result<OwnSeat>>;
  /** More content for the failure page. */
  children?: (retry: () => void) => ComponentChildren;
}

/** Asks the server for a seat, then plays in it. */
export function TakeSeat(props: TakeSeatProps): VNode {
  const [attempt, setAttempt] = useState(0);
  return <SeatRequest key={attempt} {...props} onRetake={() => setAttempt(attempt + 1)} />;
}

function SeatRequest({
  failure,
  program,
  take,
  children,
  onRetake,
}: TakeSeatProps & { onRetake(): void }): VNode {
  const programs = usePrograms();
  const taken = useLoaded(async () => {
    const seat = await take();
    if (!seat.ok) return seat;

    const ownSeat = seat.value;
    const [loadedProgram, board] = await Promise.all([
      programs.find(ownSeat.program)?.load(),
      loadBoard(ownSeat.program),
    ]);
    return ok({
      ownSeat,
      loadedProgram,
      board,
      title: loadedProgram?.title ?? (await titleOnServer(ownSeat)),
    });
  });
  const error = taken?.ok === false ? taken.error : undefined;
  useServerReturn(error?.code === "unreachable", onRetake);

  if (taken?.ok) return <RemoteGame {...taken.value} onRetake={onRetake} />;
  if (!error) return <ConnectingPage />;
  if (program && (error.code === "invalid_options" || error.code === "limit_exceeded")) {
    return <BadLinkPage program={program} message={error.message} />;
  }

  return (
    <ProblemPage title={failure} message={failureMessage(error)} below={children?.(onRetake)}>
      <Button label="Try again" onClick={onRetake} />
    </ProblemPage>
  );
}

/** The title of a program that is not in this page. It is kept with the seat, for the home page. */
async function titleOnServer({ program, record }: OwnSeat): Promise<string> {
  if (record.title) return record.title;

  const title = (await serverPrograms())?.find(({ id }) => id === program)?.title;
  await updateSeat(record, { title });
  return title ?? program;
}
