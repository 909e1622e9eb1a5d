import { type CastleView, doorsInWords } from "@parlor/core/programs/castle";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "../../dialogue/use-game.ts";
import { Drawing } from "./drawing.tsx";
import { planAround } from "./layout.ts";

/** The castle as far as it is known, drawn and in words. */
export function CastleMap({ game: { view, events } }: { game: Game<CastleView> }): VNode {
  const { map: rooms, room: here } = view;
  const card = useRef<HTMLDivElement>(null);
  const latest = events.at(-1);
  // On a phone the map is below the board, so typing "map" brings it into view.
  useEffect(() => {
    if (latest?.type === "mapped") card.current?.scrollIntoView({ block: "nearest" });
  }, [latest]);
  const plan = useMemo(() => planAround(rooms, here), [rooms]);
  const doorsOf = doorsInWords(rooms);

  return (
    <div ref={card} class="card stack tight">
      <h2 class="eyebrow">Map{plan.isPartial && " of the nearest rooms"}</h2>
      <Drawing
        plan={plan}
        rooms={rooms}
        here={here}
        description="The rooms found so far. The map in words follows."
        renderRoom={({ id, name, visited }) => (
          <div class={`map-room ${id === here ? "here" : visited ? "visited" : ""}`} title={name}>
            <span>{name}</span>
          </div>
        )}
      />
      <details>
        <summary>The map in words</summary>
        <ul class="map-words stack tight">
          {rooms
            .filter(({ visited }) => visited)
            .map((room) => (
              <li key={room.id}>
                <strong>{room.name}</strong>
                {room.id === here && " (you are here)"} leads to {doorsOf(room)}.
              </li>
            ))}
        </ul>
      </details>
    </div>
  );
}
