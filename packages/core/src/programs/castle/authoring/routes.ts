import type { Way } from "../world/rules.ts";
import { type Ending, FACES } from "../world/world.ts";
import type { Place, Position, Search } from "./search.ts";

export interface SafestRoute {
  room: string;
  kind: Ending;
  /** Of surviving the route, from 0 to 1. */
  chance: number;
  /** The exits and actions to choose, by id. */
  route: string[];
}

/** The safest position in each room that can be reached. */
export function safestPositions({ positions }: Search): Map<Place, Position> {
  const safest = new Map<Place, Position>();
  for (const position of positions) {
    if (!safest.has(position.place)) safest.set(position.place, position);
  }
  return safest;
}

/** The safest route to each ending that can be reached, in the file's order. */
export function safestRoutes(searched: Search): SafestRoute[] {
  const safest = safestPositions(searched);
  return [...searched.places.values()].flatMap((place) => {
    const { id, ending } = place.room;
    const position = safest.get(place);
    if (!ending || !position) return [];
    return { room: id, kind: ending, chance: chanceOf(position), route: routeTo(position) };
  });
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

function stepsTo(position: Position): { way: Way; place: Place }[] {
  const steps = [];
  for (let step = position; step.parent; step = step.parent)
    steps.push({ way: step.way as Way, place: step.place });
  return steps.reverse();
}

/** Multiplied exactly and rounded once, so two moves at a danger of 2 give 0.9604, not 0.9603999999999999. */
function chanceOf(position: Position): number {
  const moves = stepsTo(position).filter(({ way }) => !way.isAction);
  const safeFaces = moves.reduce((product, { place }) => product * BigInt(FACES - place.danger), 1n);
  return Number(`${safeFaces}e-${2 * moves.length}`);
}
