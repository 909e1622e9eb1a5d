import "./map.css";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { type LayoutRoom, leadsTo, type MapLayout, ROOM } from "./layout.ts";

/** A wide map shrinks this far to fit, and then scrolls. */
const MIN_SCALE = 0.85;

interface DrawnRoom extends LayoutRoom {
  locked: readonly string[];
  /** False where the room's own doors are not known yet. */
  visited?: boolean;
}

interface DrawingProps<Room> {
  plan: MapLayout;
  rooms: readonly Room[];
  /** The room to keep in view. */
  here: string | undefined;
  /** The picture's accessible description. Without it, each room is accessible separately. */
  description?: string;
  renderRoom(room: Room): ComponentChildren;
}

/** Draws a map's layout in a scrolling box. */
export function Drawing<Room extends DrawnRoom>({
  plan,
  rooms,
  here,
  description,
  renderRoom,
}: DrawingProps<Room>): VNode {
  const box = useRef<HTMLElement>(null);
  const arrow = useId();
  const { width, height } = plan;
  const byId = new Map(rooms.map((room) => [room.id, room]));
  const roomOf = (id: string): Room => byId.get(id) as Room;

  useLayoutEffect(() => {
    const marked = box.current?.querySelector(".here")?.getBoundingClientRect();
    const frame = box.current?.getBoundingClientRect();
    if (!marked || !frame) return;

    box.current?.scrollBy(
      marked.x - frame.x - (frame.width - marked.width) / 2,
      marked.y - frame.y - (frame.height - marked.height) / 2,
    );
  }, [here, width, height]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    <section ref={box} class="map" aria-label="Map" tabIndex={0}>
      <svg
        width={width}
        height={height}
        viewBox={`0 0 ${width} ${height}`}
        style={{ minWidth: `${MIN_SCALE * width}px` }}
        role={description ? "img" : "group"}
        aria-label={description ?? "Rooms"}
      >
        <marker
          id={arrow}
          viewBox="0 0 8 8"
          refX="8"
          refY="4"
          markerWidth="5"
          markerHeight="5"
          orient="auto-start-reverse"
        >
          <path d="M0 0 8 4 0 8z" />
        </marker>
        {plan.passages.map(({ from, to, points }) => (
          <Passage from={roomOf(from)} to={roomOf(to)} points={points} arrow={`url(#${arrow})`} />
        ))}
        {plan.rooms.map(({ id, x, y }) => (
          <foreignObject key={id} x={x - ROOM.width / 2} y={y - ROOM.height / 2} {...ROOM}>
            {renderRoom(roomOf(id))}
          </foreignObject>
        ))}
      </svg>
    </section>
  );
}

interface PassageProps {
  from: DrawnRoom;
  to: DrawnRoom;
  points: MapLayout["passages"][number]["points"];
  arrow: string;
}

function Passage({ from, to, points, arrow }: PassageProps): VNode {
  const isLocked = from.locked.includes(to.id) || to.locked.includes(from.id);
  // A one-way arrow is drawn only once the far room has been visited.
  const arrowInto = (end: DrawnRoom, start: DrawnRoom): string | undefined =>
    end.visited !== false && !leadsTo(end, start) ? arrow : undefined;

  return (
    <polyline
      class={isLocked ? "passage locked" : "passage"}
      points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
      marker-start={arrowInto(from, to)}
      marker-end={arrowInto(to, from)}
    />
  );
}
