import {
  chanceInWords,
  type LocatedProblem,
  routeInWords,
  verdictOn,
  type WorldAnalysis,
} from "@parlor/core/programs/castle/authoring";
import type { World } from "@parlor/core/programs/castle/editing";
import type { VNode } from "preact";
import { Icon } from "../../../ui/icon.tsx";
import { ENDING_KINDS } from "../endings.tsx";

interface ProblemsProps {
  /** Undefined until the first check is done. */
  problems: LocatedProblem[] | undefined;
  /** Given while the forms are on show, so that a problem is placed by its room and not by its line. */
  world: World | undefined;
  onGoTo(problem: LocatedProblem): void;
}

/** The verdict, and a button for each problem that goes to it. */
export function Problems({ problems, world, onGoTo }: ProblemsProps): VNode {
  const errors = problems?.filter(({ severity }) => severity === "error") ?? [];
  const ok = errors.length === 0;

  function placeOf({ path, line }: LocatedProblem): string {
    if (!world || !path) return `on line ${line}`;
    const room = path[0] === "rooms" && world.rooms.find(({ id }) => id === path[1]);
    return room
      ? `in ${room.name || "a room with no name"}`
      : path[0] === "items"
        ? "in an item"
        : "in the castle";
  }

  return (
    <section class="stack tight" aria-label="Problems">
      <p class={`notice ${problems ? (ok ? "good" : "error") : ""}`} role="status">
        <Icon name={problems ? (ok ? "check" : "alert") : "info"} />
        {problems ? verdictOn("This castle", { ok, problems }) : "Checking…"}
      </p>
      {problems?.[0] && (
        <ul class="world-problems stack tight">
          {[...new Set([...errors, ...problems])].map((problem) => (
            <li>
              <button
                type="button"
                class={`world-problem well ${problem.severity}`}
                onClick={() => onGoTo(problem)}
              >
                <strong>
                  {problem.severity === "error" ? "Error" : "Warning"} {placeOf(problem)}
                </strong>{" "}
                {problem.message}
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Routes({ analysis: { endings } }: { analysis: WorldAnalysis }): VNode | null {
  if (endings.length === 0) return null;

  return (
    <section class="card stack tight" aria-label="Endings">
      <h2 class="eyebrow">Endings, and the safest route to each</h2>
      <ul class="endings routes">
        {endings.map(({ room, kind, chance, name, steps }) => (
          <li key={room} class={`ending well ${kind}`}>
            <strong>{name}</strong>{" "}
            <span>
              {ENDING_KINDS.get(kind)}: {chanceInWords(chance)} survive the way there
            </span>{" "}
            <span class="hint">{routeInWords(steps)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
