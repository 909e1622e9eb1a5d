import type { SessionRequest } from "@parlor/core/protocol";
import type { VNode } from "preact";
import { hostGame } from "./seats.ts";
import { TakeSeat } from "./take-seat.tsx";

/** A game for two that was started from this browser. */
export function HostedGame({ id, request }: { id: string; request: SessionRequest }): VNode {
  return <TakeSeat failure="Cannot invite a friend" take={() => hostGame(id, request)} />;
}
