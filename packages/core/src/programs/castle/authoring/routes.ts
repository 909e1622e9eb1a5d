import { type Ending, FACES } from "../world/world.ts";
import type { Passage, Place, Position, Search } from "./search.ts";

export interface SafestRoute {
  room: string;
  kind: Ending;
  /** Of surviving the route, from 0 to 1. */
  chance: number;
  /** The exits and actions to choose, by id. */
  route: string[];
}

/** The safest route to each ending that can be reached, in the file's order. */
export function safestRoutes({ places }: Search): SafestRoute[] {
  return places.flatMap((place) => {
    const { id, ending } = place.room;
    const position = ending && safestIn(place);
    if (!ending || !position) return [];
    return { room: id, kind: ending, chance: chanceOf(position), route: routeTo(position) };
  });
}

export function safestIn({ positions }: Place): Position | undefined {
  return positions.reduce(
    (best, position) => (best && best.cost <= position.cost ? best : position),
    positions[0],
  );
}

export function routeTo(position: Position): string[] {
  return stepsTo(position).map(({ way }) => way.id);
}

export function routeInWords(route: readonly string[]): string {
  return route.join(" → ") || "(the start)";
}

/** "75.3%". Four digits, so that a tiny chance is not shown as none. */
export function chanceInWords(chance: number): string {
  return `${Number((chance * 100).toPrecision(4))}%`;
}

function stepsTo(position: Position): { way: Passage; place: Place }[] {
  const steps = [];
  for (let step = position; step.parent; step = step.parent)
    steps.push({ way: step.way as Passage, place: step.place });
  return steps.reverse();
}

/** Multiplied exactly and rounded once, so two moves at a danger of 2 give 0.9604, not 0.9603999999999999. */
function chanceOf(position: Position): number {
  const moves = stepsTo(position).filter(({ way }) => !way.isAction);
  const safeFaces = moves.reduce((product, { place }) => product * BigInt(FACES - place.danger), 1n);
  return Number(`${safeFaces}e-${2 * moves.length}`);
}
