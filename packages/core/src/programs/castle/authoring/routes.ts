import { dangerOf, type Ending, FACES, type Room, type World } from "../world/world.ts";
import { type Position, stepsTo } from "./search.ts";

export interface SafestRoute {
  room: string;
  kind: Ending;
  /** Of surviving the route, from 0 to 1. */
  chance: number;
  /** The exits to choose, as room ids. */
  route: string[];
}

/** The safest route to each ending that can be reached, in the file's order. */
export function safestRoutes(world: World, positions: readonly Position[]): SafestRoute[] {
  const safest = new Map<number, Position>();
  for (const position of positions) {
    if (!safest.has(position.room)) safest.set(position.room, position);
  }

  return world.rooms.flatMap(({ id, ending }, index) => {
    const position = safest.get(index);
    if (!ending || !position) return [];
    return { room: id, kind: ending, chance: chanceOf(world, position), route: routeTo(world, position) };
  });
}

export function routeTo(world: World, position: Position): string[] {
  return stepsTo(position).map(({ door }) => (world.rooms[door] as Room).id);
}

/** Multiplied exactly and rounded once, so two moves at a danger of 2 give 0.9604, not 0.9603999999999999. */
function chanceOf(world: World, position: Position): number {
  const steps = stepsTo(position);
  const safeFaces = steps.map(({ room }) => BigInt(FACES - dangerOf(world, world.rooms[room] as Room)));
  return Number(`${safeFaces.reduce((product, faces) => product * faces, 1n)}e-${2 * steps.length}`);
}
