// Searches every state that a player can reach. A state is a room, the items held and those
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

export interface Passage extends Way<Place> {
  /** False if taking it can never change a player's holdings. */
  involvesItems: boolean;
}

export interface Place {
  room: Room;
  ways: Passage[];
  /** The ways that may lead here. */
  entrances: { from: Place; way: Passage }[];
  finds: ItemSet;
  danger: number;
  /** Minus the logarithm of the chance of surviving a move here. */
  risk: number;
  /** The states reached in this room. */
  positions: Position[];
  /** The same, by their layers' numbers. It is sparse, and much quicker than a Map. */
  byLayer: (Position | undefined)[];
}

/** All the positions that have the same holdings. */
interface Layer extends Holdings {
  number: number;
  positions: Position[];
}

/** One reachable state, by its safest route. */
export interface Position extends Holdings {
  place: Place;
  layer: Layer;
  parent: Position | null;
  /** The way taken from `parent`. */
  way: Passage | null;
  /** Minus the logarithm of the chance of getting here. The chance itself would underflow. */
  cost: number;
  isSettled: boolean;
  canEnd: boolean;
}

export interface Search {
  /** In the file's order. */
  places: Place[];
  /** Each comes after its parent, so the first is the start. */
  positions: Position[];
  /** Where a way leads from a position, unless it is locked or certain death. */
  follow(position: Position, way: Passage): Position | undefined;
}

/**
 * Undefined if there are more states than the limit allows. Gaining and spending are never undone, so the
 * layers are searched one at a time in that order, each by Dijkstra's algorithm.
 */
export function search(world: World): Search | undefined {
  const places = placesOf(world);
  const { stages, layerOf } = emptyLayers();
  let count = 0;

  /** Finds the position, or adds it at an infinite cost. */
  function positionAt(place: Place, layer: Layer): Position {
    const known = place.byLayer[layer.number];
    if (known) return known;

    const { held, spent } = layer;
    const cost = Number.POSITIVE_INFINITY;
    const position = {
      place,
      held,
      spent,
      layer,
      parent: null,
      way: null,
      cost,
      isSettled: false,
      canEnd: false,
    };
    place.byLayer[layer.number] = position;
    place.positions.push(position);
    // A first push would reserve room for 17, and there may be a million layers of one.
    if (layer.positions.length === 0) layer.positions = [position];
    else layer.positions.push(position);
    count++;
    return position;
  }

  function follow({ layer }: Position, way: Passage): Position | undefined {
    const place = destination(way, layer.held);
    if (!place || (place.danger === FACES && !way.isAction)) return undefined;
    return positionAt(
      place,
      way.involvesItems ? layerOf(afterGaining(place.finds, afterTaking(way, layer))) : layer,
    );
  }

  const positions: Position[] = [];
  const queue = new FlatQueue<Position>();

  function settle(layer: Layer): void {
    for (const entry of layer.positions) queue.push(entry, entry.cost);
    for (let position = queue.pop(); position; position = queue.pop()) {
      if (position.isSettled) continue;
      position.isSettled = true;
      positions.push(position);

      for (const way of position.place.ways) {
        const next = follow(position, way);
        if (!next) continue;

        const cost = position.cost + (way.isAction ? 0 : next.place.risk) + COST_OF_A_STEP;
        if (cost >= next.cost) continue;
        next.parent = position;
        next.way = way;
        next.cost = cost;
        if (next.layer === layer) queue.push(next, cost);
      }
    }
  }

  const entrance = places.find(({ room }) => room.id === world.start) as Place;
  positionAt(entrance, layerOf(afterGaining(entrance.finds, EMPTY_HANDED))).cost = 0;
  for (const stage of stages) {
    for (const layer of stage) {
      settle(layer);
      if (count > WORLD_LIMITS.checkerStates) return undefined;
    }
  }

  for (const layer of stages.flat().reverse()) markWaysOut(layer, follow);
  return { places, positions, follow };
}

/** A table of the holdings reached, of the 3^30 that could be. Each gain or spending is one stage further on. */
function emptyLayers(): { stages: Layer[][]; layerOf(holdings: Holdings): Layer } {
  const stages: Layer[][] = Array.from({ length: 2 * WORLD_LIMITS.items + 1 }, () => []);
  const layers = new Map<number, Layer>();

  function layerOf({ held, spent }: Holdings): Layer {
    const key = inBase3(held) + 2 * inBase3(spent);
    const known = layers.get(key);
    if (known) return known;

    const layer = { held, spent, number: layers.size, positions: [] };
    layers.set(key, layer);
    stages[sizeOf(held) + 2 * sizeOf(spent)]?.push(layer);
    return layer;
  }
  return { stages, layerOf };
}

/** Sets `canEnd` in a layer, once it is set in all later ones. So no list of every move is needed. */
function markWaysOut(layer: Layer, follow: Search["follow"]): void {
  const waysOut = layer.positions.filter((position) => {
    const { room, ways } = position.place;
    return room.ending || ways.some((way) => way.involvesItems && follow(position, way)?.canEnd);
  });
  for (const position of waysOut) position.canEnd = true;

  for (const position of waysOut) {
    for (const { from, way } of position.place.entrances) {
      const before = from.byLayer[layer.number];
      if (!before || before.canEnd || follow(before, way) !== position) continue;
      before.canEnd = true;
      waysOut.push(before);
    }
  }
}

/** A set's bits read as ternary digits. An item is absent, held or spent, and 3^30 is an exact number. */
function inBase3(items: ItemSet): number {
  let number = 0;
  for (let rest = items, digit = 1; rest !== 0; rest >>= 1, digit *= 3) number += (rest & 1) * digit;
  return number;
}

function sizeOf(items: ItemSet): number {
  let size = 0;
  for (let rest = items; rest !== 0; rest &= rest - 1) size++;
  return size;
}

function placesOf(world: World): Place[] {
  const places = world.rooms.map((room): Place => {
    const danger = dangerOf(world, room);
    const risk = -Math.log1p(-danger / FACES);
    return {
      room,
      ways: [],
      entrances: [],
      finds: itemSet(world, room.finds),
      danger,
      risk,
      positions: [],
      byLayer: [],
    };
  });
  const byId = new Map<string | undefined, Place>(places.map((place) => [place.room.id, place]));

  for (const from of places) {
    from.ways = waysFrom(world, from.room).map((way) => {
      const { id, isAction, isHidden, needs, spends, gives, source } = way;
      const [to, otherwise] = [byId.get(way.to) as Place, byId.get(way.otherwise)];
      const involvesItems = (spends | gives | to.finds | (otherwise?.finds ?? 0)) !== 0;
      // Spelled out, since a spread would give the search objects of many shapes, and slow it.
      return { id, isAction, to, otherwise, isHidden, needs, spends, gives, source, involvesItems };
    });
    for (const way of from.ways.filter(({ isAction }) => !isAction)) {
      for (const place of new Set([way.to, way.otherwise])) place?.entrances.push({ from, way });
    }
  }
  return places;
}
