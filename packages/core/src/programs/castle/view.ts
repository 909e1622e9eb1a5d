import { type CastleState, lockedDoors } from "./state.ts";
import { proseOf } from "./texts.ts";
import { exitsOf, itemName, roomOf } from "./world/world.ts";

export interface CastleView {
  title: string;
  /** The id of the room that the player is in. */
  room: string;
  /** That room's name, and its description for this visit. */
  name: string;
  text: string;
  /** The ids of the items carried, and their names in the same order. */
  items: string[];
  itemNames: string[];
  moves: number;
  /** The rooms visited, in order, and then those that are only a name on a door. */
  map: {
    id: string;
    name: string;
    visited: boolean;
    /** The room from which this one was first entered, or its door first seen. Null for the start. */
    from: string | null;
    /** The ids on this room's doors. Empty until it is visited. */
    exits: string[];
    /** Those of `exits` that were tried, and are still locked. */
    locked: string[];
  }[];
}

export function view(state: CastleState): CastleView {
  const { world, items, moves } = state;
  const room = roomOf(world, state.room);
  return {
    title: world.title,
    room: room.id,
    name: room.name,
    text: proseOf(room, state.again),
    items: [...items],
    itemNames: items.map((item) => itemName(world, item)),
    moves,
    map: explored(state),
  };
}

function explored(state: CastleState): CastleView["map"] {
  const { world } = state;
  const barred = lockedDoors(state);

  const places = new Map<string, CastleView["map"][number]>();
  for (const { room: id, from } of state.visited) {
    const room = roomOf(world, id);
    const exits = exitsOf(room).map(({ to }) => to);
    const locked = barred.filter((doorway) => doorway.room === id).map(({ door }) => door);
    places.set(id, { id, name: room.name, visited: true, from, exits, locked });
  }

  for (const { id: from, exits } of [...places.values()]) {
    for (const id of exits.filter((exit) => !places.has(exit))) {
      places.set(id, { id, name: roomOf(world, id).name, visited: false, from, exits: [], locked: [] });
    }
  }
  return [...places.values()];
}
