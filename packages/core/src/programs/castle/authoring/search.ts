// Searches every (room, items) state that a player can reach, safest first.

import FlatQueue from "flatqueue";
import { WORLD_LIMITS } from "../limits.ts";
import { dangerOf, exitsOf, FACES, type World } from "../world/world.ts";

/** Breaks ties between equally safe routes in favour of the shorter. */
const COST_OF_A_MOVE = 1e-12;

const NONE = -1;

/** An exit, with rooms as places in the world's list, and items as bits. */
interface Passage {
  from: number;
  to: number;
  needs: number;
  otherwise: number;
}

interface Place {
  passages: Passage[];
  /** The passages that may lead here. */
  entrances: Passage[];
  finds: number;
  danger: number;
  isEnding: boolean;
}

/** One reachable state, by its safest route. */
export interface Position {
  room: number;
  items: number;
  parent: Position | null;
  /** The room named on the exit chosen from `parent`. */
  door: number;
  /** Minus the logarithm of the chance of getting here. The chance itself would underflow. */
  cost: number;
  canEnd: boolean;
}

/** For each set of items, the positions that hold just those, by room. */
type Layers = ((Position | undefined)[] | undefined)[];

/** Every position, safest first. Undefined if there are more than the limit allows. */
export function search(world: World): Position[] | undefined {
  const places = placesOf(world);
  const layers: Layers = new Array(2 ** world.items.length);
  const queue = new FlatQueue<Position>();
  let count = 0;

  // A move costs the same from wherever it is made, so the first route found to a state is its safest.
  function reach(room: number, parent: Position | null, door: number): void {
    const { finds, danger, isEnding } = places[room] as Place;
    const items = (parent?.items ?? 0) | finds;

    layers[items] ??= new Array(places.length);
    const layer = layers[items];
    if (layer[room]) return;

    const cost = parent ? parent.cost - Math.log1p(-danger / FACES) + COST_OF_A_MOVE : 0;
    const position = { room, items, parent, door, cost, canEnd: isEnding };
    layer[room] = position;
    queue.push(position, cost);
    count++;
  }

  const positions: Position[] = [];
  const start = world.rooms.findIndex(({ id }) => id === world.start);
  reach(start, null, NONE);
  for (let position = queue.pop(); position; position = queue.pop()) {
    positions.push(position);
    for (const passage of (places[position.room] as Place).passages) {
      const next = cross(places, passage, position.items);
      if (next !== NONE) reach(next, position, passage.to);
    }
    if (count > WORLD_LIMITS.checkerStates) return undefined;
  }

  markWaysOut(places, layers);
  return positions;
}

/** The positions passed through after the start, in order. */
export function stepsTo(position: Position): Position[] {
  const steps: Position[] = [];
  for (let step = position; step.parent; step = step.parent) steps.push(step);
  return steps.reverse();
}

/** The room that a passage leads to with these items, unless it is locked or certain death. */
function cross(places: Place[], { to, needs, otherwise }: Passage, items: number): number {
  const next = (items & needs) === needs ? to : otherwise;
  return next === NONE || places[next]?.danger === FACES ? NONE : next;
}

/**
 * Sets `canEnd`. Items are never lost, so the layers can be
 * settled one at a time, fullest first, and no list of every move between positions is needed.
 */
function markWaysOut(places: Place[], layers: Layers): void {
  for (let items = layers.length - 1; items >= 0; items--) {
    const layer = layers[items];
    if (!layer) continue;

    const escapes = (passage: Passage): boolean => {
      const next = cross(places, passage, items);
      const gained = next === NONE ? items : items | (places[next] as Place).finds;
      return gained !== items && layers[gained]?.[next]?.canEnd === true;
    };

    const pending: Position[] = [];
    for (const position of layer) {
      if (!position) continue;
      position.canEnd ||= (places[position.room] as Place).passages.some(escapes);
      if (position.canEnd) pending.push(position);
    }

    for (let position = pending.pop(); position; position = pending.pop()) {
      for (const passage of (places[position.room] as Place).entrances) {
        const before = layer[passage.from];
        if (!before || before.canEnd || cross(places, passage, items) !== position.room) continue;
        before.canEnd = true;
        pending.push(before);
      }
    }
  }
}

export function itemBit(world: World, id: string): number {
  return 1 << world.items.findIndex((item) => item.id === id);
}

function placesOf(world: World): Place[] {
  const numbers = new Map(world.rooms.map(({ id }, index) => [id, index]));
  const numberOf = (id: string | undefined): number =>
    id === undefined ? NONE : (numbers.get(id) as number);

  const places = world.rooms.map(
    (room, from): Place => ({
      passages: exitsOf(room).map(({ to, needs, otherwise }) => ({
        from,
        to: numberOf(to),
        needs: needs === undefined ? 0 : itemBit(world, needs),
        otherwise: numberOf(otherwise),
      })),
      entrances: [],
      finds: room.finds.reduce((bits, item) => bits | itemBit(world, item), 0),
      danger: dangerOf(world, room),
      isEnding: room.ending !== undefined,
    }),
  );

  for (const passage of places.flatMap(({ passages }) => passages)) {
    places[passage.to]?.entrances.push(passage);
    places[passage.otherwise]?.entrances.push(passage);
  }
  return places;
}
