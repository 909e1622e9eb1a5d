import type { AnalysedRoom } from "@parlor/core/programs/castle/authoring";
import type { VNode } from "preact";
import { Drawing } from "../drawing.tsx";
import type { AnalysisState } from "./use-analysis.ts";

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
