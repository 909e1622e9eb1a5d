import {
  type AnalysedRoom,
  chanceInWords,
  type LocatedProblem,
  routeInWords,
  verdictOn,
  type WorldAnalysis,
} from "@parlor/core/programs/castle/authoring";
import type { World } from "@parlor/core/programs/castle/editing";
import type { VNode } from "preact";
import { Icon } from "../../../ui/icon.tsx";
import { Drawing } from "../drawing.tsx";
import { ENDING_KINDS } from "../endings.tsx";
import type { AnalysisState } from "./use-analysis.ts";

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

interface WholeMapProps {
  map: NonNullable<AnalysisState["map"]>;
  /** The draft has an error that prevents a layout, so the map is of an earlier version. */
  isStale: boolean;
  chosen: string | undefined;
  onChoose(room: AnalysedRoom): void;
}

export function WholeMap({ map: { rooms, plan }, isStale, chosen, onChoose }: WholeMapProps): VNode {
  return (
    <div class="card stack tight">
      <h2 class="eyebrow">Map{isStale && ", as it was before the mistake"}</h2>
      <Drawing
        plan={plan}
        rooms={rooms}
        here={chosen}
        renderRoom={(room) => (
          <button
            type="button"
            class={`map-room ${room.ending ?? ""} ${room.id === chosen ? "here" : room.route ? "visited" : ""}`}
            title={room.name}
            onClick={() => onChoose(room)}
          >
            <span>{room.name}</span>
          </button>
        )}
      />
      <p class="hint">
        Choose a room to edit it. A dashed way depends on an item, and a dashed room cannot be reached.
        {plan.isPartial && " There are too many ways to draw them all."}
      </p>
    </div>
  );
}
