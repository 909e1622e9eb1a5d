// A room as the player knows it.
import { counted, listed } from "../../authoring.ts";
import { WORLD_LIMITS } from "./limits.ts";
import type { ExitRef } from "./state.ts";
import { displayName } from "./words.ts";
import { type ItemSet, isShown, labelOf, waysFrom } from "./world/rules.ts";
import { roomOf, type World } from "./world/world.ts";

export interface MapRoom {
  id: string;
  /** Until the room is visited, this is what its door says. */
  name: string;
  visited: boolean;
  /** The room from which this one was first entered, or its door first seen. Null for the start. */
  from: string | null;
  /** The ids on this room's doors. Empty until it is visited. */
  exits: string[];
  /** The `exits` that were tried, and are still locked. */
  locked: string[];
}

interface Knowledge {
  visited: readonly { room: string; from: string | null }[];
  locked: readonly ExitRef[];
  held: ItemSet;
}

/** The rooms visited, in order, and then those that are only a name on a door. */
export function explored(world: World, { visited, locked, held }: Knowledge): MapRoom[] {
  const entered = new Set(visited.map(({ room }) => room));
  const beyond = new Map<string, MapRoom>();

  const rooms = visited.map(({ room: id, from }): MapRoom => {
    const room = roomOf(world, id);
    const doors = waysFrom(world, room).filter((way) => !way.isAction && isShown(way, held));
    for (const door of doors.filter(({ to }) => !entered.has(to) && !beyond.has(to))) {
      const name = displayName(labelOf(world, door));
      // Format 1 allows an id of any length, and here it would be repeated for every door.
      beyond.set(door.to, {
        id: door.to,
        name,
        visited: false,
        from: displayName(id),
        exits: [],
        locked: [],
      });
    }
    return {
      id,
      name: displayName(room.name),
      visited: true,
      from: from && displayName(from),
      exits: doors.map(({ to }) => to),
      locked: locked.filter((exit) => exit.room === id).map(({ door }) => door),
    };
  });
  return [...rooms, ...beyond.values()];
}

/** Makes a function that lists a room's doors, as in "The Hall and The Vault (locked)". */
export function doorsInWords(map: readonly MapRoom[]): (room: MapRoom) => string {
  const byId = new Map(map.map((room) => [room.id, room]));

  return ({ exits, locked }) => {
    const doors = exits.map((id) => {
      const { name, visited } = byId.get(id) as MapRoom;
      return name + (locked.includes(id) ? " (locked)" : visited ? "" : " (unexplored)");
    });
    return listed(doors, "and") || "nowhere";
  };
}

/** The reply to `map`. If it is too long, it keeps the present room and the most recently found. */
export function mapInWords(map: readonly MapRoom[], here: string): string {
  const doorsOf = doorsInWords(map);
  const visited = map.filter((room) => room.visited);

  const entries = new Map<MapRoom, string>();
  let length = 0;
  for (const room of new Set([...visited.filter(({ id }) => id === here), ...visited.toReversed()])) {
    const entry = `${room.name}${room.id === here ? " (you are here)" : ""}\n  to ${doorsOf(room)}`;
    length += entry.length + 1;
    if (length > WORLD_LIMITS.mapCharacters && entries.size > 0) break;
    entries.set(room, entry);
  }

  const rest = visited.length - entries.size;
  const note = rest > 0 ? [`The map has no space for ${counted(rest, "earlier room")}.`] : [];
  return [...visited.flatMap((room) => entries.get(room) ?? []), ...note].join("\n");
}
