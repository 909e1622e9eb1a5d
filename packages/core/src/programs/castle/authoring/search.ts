// Searches every state that a player can reach, safest first. A state is a room, the items held and those
// spent. Which actions are done follows from these, as far as it matters: an item is gained once and
// spent once, so doing an action again could change nothing.

import FlatQueue from "flatqueue";
import { WORLD_LIMITS } from "../limits.ts";
import {
  afterGaining,
  afterTaking,
  destination,
  EMPTY_HANDED,
  type Holdings,
  type ItemSet,
  itemSet,
  type Way,
  waysFrom,
} from "../world/rules.ts";
import { dangerOf, FACES, type Room, type World } from "../world/world.ts";

/** Breaks ties between equally safe routes in favour of the shorter. */
const COST_OF_A_STEP = 1e-12;

export interface Place {
  room: Room;
  ways: Way[];
  /** The ways that may lead here. */
  entrances: { from: Place; way: Way }[];
  finds: ItemSet;
  danger: number;
  /** The states reached in this room, by their holdings' number. */
  positions: Map<number, Position>;
}

/** One reachable state, by its safest route. */
export interface Position extends Holdings {
  place: Place;
  /** The same for all positions with the same holdings. */
  layer: number;
  parent: Position | null;
  /** The way taken from `parent`. */
  way: Way | null;
  /** Minus the logarithm of the chance of getting here. The chance itself would underflow. */
  cost: number;
  isExpanded: boolean;
  canEnd: boolean;
}

export interface Search {
  /** In the file's order. */
  places: ReadonlyMap<string, Place>;
  /** Safest first, so the first is the start. */
  positions: Position[];
  /** Where a way leads from a position, unless it is locked or certain death. */
  follow(position: Position, way: Way): Position | undefined;
}

/** Undefined if there are more states than the limit allows. */
export function search(world: World): Search | undefined {
  const places = placesOf(world);
  const layerOf = layerNumbering();
  const queue = new FlatQueue<Position>();
  let count = 0;

  /** Finds the position, or adds it at an infinite cost. */
  function positionAt(place: Place, { held, spent }: Holdings, near?: Position): Position {
    const layer = near?.held === held && near.spent === spent ? near.layer : layerOf(held, spent);
    let position = place.positions.get(layer);
    if (!position) {
      const cost = Number.POSITIVE_INFINITY;
      const canEnd = place.room.ending !== undefined;
      position = { place, held, spent, layer, parent: null, way: null, cost, isExpanded: false, canEnd };
      place.positions.set(layer, position);
      count++;
    }
    return position;
  }

  function follow(position: Position, way: Way): Position | undefined {
    const id = destination(way, position.held);
    if (id === undefined) return undefined;

    const place = places.get(id) as Place;
    if (!way.isAction && place.danger === FACES) return undefined;
    return positionAt(place, afterGaining(place.finds, afterTaking(way, position)), position);
  }

  const entrance = places.get(world.start) as Place;
  const start = positionAt(entrance, afterGaining(entrance.finds, EMPTY_HANDED));
  start.cost = 0;

  const positions: Position[] = [];
  for (let position: Position | undefined = start; position; position = queue.pop()) {
    if (position.isExpanded) continue;
    position.isExpanded = true;
    positions.push(position);

    for (const way of position.place.ways) {
      const next = follow(position, way);
      if (!next || next.isExpanded) continue;

      const risk = way.isAction ? 0 : -Math.log1p(-next.place.danger / FACES);
      const cost = position.cost + risk + COST_OF_A_STEP;
      if (cost >= next.cost) continue;
      next.parent = position;
      next.way = way;
      next.cost = cost;
      queue.push(next, cost);
    }
    if (count > WORLD_LIMITS.checkerStates) return undefined;
  }

  const searched = { places, positions, follow };
  markWaysOut(searched);
  return searched;
}

/** Numbers each set of holdings as it is first reached. There are 3^30 that could be. */
function layerNumbering(): (held: ItemSet, spent: ItemSet) => number {
  const bySpent = new Map<ItemSet, Map<ItemSet, number>>();
  let count = 0;

  return (held, spent) => {
    let byHeld = bySpent.get(spent);
    if (!byHeld) {
      byHeld = new Map();
      bySpent.set(spent, byHeld);
    }
    if (!byHeld.has(held)) byHeld.set(held, count++);
    return byHeld.get(held) as number;
  };
}

/**
 * Sets `canEnd`. Gaining and spending are never undone, so positions can be settled in stages, furthest on
 * first, and no list of every move between positions is needed.
 */
function markWaysOut({ positions, follow }: Search): void {
  const stages: Position[][] = Array.from({ length: 2 * WORLD_LIMITS.items + 1 }, () => []);
  for (const position of positions)
    stages[sizeOf(position.held) + 2 * sizeOf(position.spent)]?.push(position);

  for (const stage of stages.reverse()) {
    for (const seed of stage) {
      const isWayOut =
        seed.place.room.ending || (!seed.canEnd && seed.place.ways.some((way) => follow(seed, way)?.canEnd));
      if (!isWayOut) continue;

      seed.canEnd = true;
      const pending = [seed];
      for (let position = pending.pop(); position; position = pending.pop()) {
        for (const { from, way } of position.place.entrances) {
          const before = from.positions.get(position.layer);
          if (!before || before.canEnd || follow(before, way) !== position) continue;
          before.canEnd = true;
          pending.push(before);
        }
      }
    }
  }
}

function sizeOf(items: ItemSet): number {
  let size = 0;
  for (let rest = items; rest !== 0; rest &= rest - 1) size++;
  return size;
}

function placesOf(world: World): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const room of world.rooms) {
    places.set(room.id, {
      room,
      ways: waysFrom(world, room),
      entrances: [],
      finds: itemSet(world, room.finds),
      danger: dangerOf(world, room),
      positions: new Map(),
    });
  }

  for (const from of places.values()) {
    for (const way of from.ways.filter(({ isAction }) => !isAction)) {
      for (const id of new Set([way.to, way.otherwise ?? way.to]))
        places.get(id)?.entrances.push({ from, way });
    }
  }
  return places;
}
