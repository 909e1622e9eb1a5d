import "./map.css";
import { listed } from "@parlor/core/text";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Place, type Plan, planMap, ROOM } from "./layout.ts";

/** A wide map shrinks this far to fit, and then scrolls. */
const SMALLEST_SCALE = 0.85;

/** The castle as far as it is known, drawn and in words. */
export function CastleMap({ places, here }: { places: Place[]; here: string }): VNode {
  const box = useRef<HTMLElement>(null);
  const plan = useMemo(() => planMap(places, here), [places]);
  const visited = places.filter((place) => place.visited);

  useLayoutEffect(() => {
    const marked = box.current?.querySelector(".here")?.getBoundingClientRect();
    const frame = box.current?.getBoundingClientRect();
    if (!marked || !frame) return;

    box.current?.scrollBy(
      marked.x - frame.x - (frame.width - marked.width) / 2,
      marked.y - frame.y - (frame.height - marked.height) / 2,
    );
  }, [plan]);

  return (
    <div class="card stack tight">
      <h2 class="eyebrow">Map{plan.rooms.length < places.length && " of the nearest rooms"}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section ref={box} class="map" aria-label="Map" tabIndex={0}>
        <Drawing plan={plan} here={here} />
      </section>
      <details>
        <summary>The map in words</summary>
        <ul class="map-words stack tight">
          {visited.map((place) => (
            <li key={place.id}>
              <strong>{place.name}</strong>
              {place.id === here && " (you are here)"} leads to {doorsInWords(place, places)}.
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

function Drawing({ plan, here }: { plan: Plan; here: string }): VNode {
  const { width, height, rooms, passages } = plan;

  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      style={{ minWidth: `${SMALLEST_SCALE * width}px` }}
      role="img"
      aria-label="The rooms found so far. The map in words follows."
    >
      <marker
        id="one-way"
        viewBox="0 0 8 8"
        refX="8"
        refY="4"
        markerWidth="5"
        markerHeight="5"
        orient="auto-start-reverse"
      >
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {passages.map((passage) => (
        <Passage {...passage} />
      ))}
      {rooms.map(({ x, y, place }) => (
        <foreignObject key={place.id} x={x - ROOM.width / 2} y={y - ROOM.height / 2} {...ROOM}>
          <div class={`map-room ${place.id === here ? "here" : place.visited ? "visited" : ""}`}>
            <span>{place.name}</span>
          </div>
        </foreignObject>
      ))}
    </svg>
  );
}

function Passage({ from, to, points }: Plan["passages"][number]): VNode {
  const isLocked = from.locked.includes(to.id) || to.locked.includes(from.id);
  // Only a visit shows that a room has no door back.
  const arrowInto = (end: Place, start: Place): string | undefined =>
    end.visited && !end.exits.includes(start.id) ? "url(#one-way)" : undefined;

  return (
    <polyline
      class={isLocked ? "passage locked" : "passage"}
      points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
      marker-start={arrowInto(from, to)}
      marker-end={arrowInto(to, from)}
    />
  );
}

function doorsInWords({ exits, locked }: Place, places: Place[]): string {
  const doors = places
    .filter(({ id }) => exits.includes(id))
    .map(
      ({ id, name, visited }) => name + (locked.includes(id) ? " (locked)" : visited ? "" : " (unexplored)"),
    );
  return listed(doors, "and") || "nowhere";
}
