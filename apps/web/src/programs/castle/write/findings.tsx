import {
  type CheckerProblem,
  chanceInWords,
  routeInWords,
  verdictOn,
  type WorldAnalysis,
} from "@parlor/core/programs/castle/authoring";
import type { VNode } from "preact";
import { Icon } from "../../../ui/icon.tsx";
import { ENDING_KINDS } from "../endings.tsx";

interface ProblemsProps {
  analysis: WorldAnalysis | undefined;
  onGoTo(line: number): void;
}

/** The verdict, and a button for each problem that goes to its line. */
export function Problems({ analysis, onGoTo }: ProblemsProps): VNode {
  return (
    <section class="stack tight" aria-label="Problems">
      <p class={`notice ${analysis ? (analysis.ok ? "good" : "error") : ""}`} role="status">
        <Icon name={analysis ? (analysis.ok ? "check" : "alert") : "info"} />
        {analysis ? verdictOn("This castle", analysis) : "Checking…"}
      </p>
      {analysis?.problems[0] && (
        <ul class="world-problems stack tight">
          {errorsFirst(analysis.problems).map(({ severity, line, message }) => (
            <li>
              <button type="button" class={`world-problem well ${severity}`} onClick={() => onGoTo(line)}>
                <strong>
                  {severity === "error" ? "Error" : "Warning"} on line {line}
                </strong>{" "}
                {message}
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function errorsFirst(problems: CheckerProblem[]): CheckerProblem[] {
  return problems.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}

export function Routes({ analysis: { endings, rooms = [] } }: { analysis: WorldAnalysis }): VNode | null {
  if (endings.length === 0) return null;

  return (
    <section class="card stack tight" aria-label="Endings">
      <h2 class="eyebrow">Endings, and the safest route to each</h2>
      <ul class="endings routes">
        {endings.map(({ room, kind, chance, route }) => (
          <li key={room} class={`ending well ${kind}`}>
            <strong>{rooms.find(({ id }) => id === room)?.name}</strong>{" "}
            <span>
              {ENDING_KINDS.get(kind)}: {chanceInWords(chance)} survive the way there
            </span>{" "}
            <span class="hint">{routeInWords(route)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
