import "./stats.css";
import type { StatsNarration, StatsView } from "@parlor/core/programs/stats";
import type { VNode } from "preact";
import { Modes } from "../../calculator/modes.tsx";
import type { BoardProps } from "../../dialogue/board.ts";
import { AllAtOnce } from "./all-at-once.tsx";
import { StepByStep } from "./step-by-step.tsx";

export const placesAnswerForm = true;

export function Board({ game }: BoardProps<StatsView, StatsNarration>): VNode {
  return <Modes game={game} stepByStep={() => <StepByStep game={game} />} allAtOnce={<AllAtOnce />} />;
}
