import { type Ending, FACES } from "../world/world.ts";
import type { Edge, RoomNode, Search, SearchState } from "./search.ts";

export interface SafestRoute {
  room: string;
  kind: Ending;
  /** The chance of surviving the route, from 0 to 1. */
  chance: number;
  /** The exits and actions to choose, by id. */
  route: string[];
}

/** The safest route to each ending that can be reached, in the file's order. */
export function safestRoutes({ nodes }: Search): SafestRoute[] {
  return nodes.flatMap((node) => {
    const { id, ending } = node.room;
    const state = ending && safestIn(node);
    if (!ending || !state) return [];
    return { room: id, kind: ending, chance: chanceOf(state), route: routeTo(state) };
  });
}

export function safestIn({ states }: RoomNode): SearchState | undefined {
  return states.reduce((best, state) => (best && best.cost <= state.cost ? best : state), states[0]);
}

export function routeTo(state: SearchState): string[] {
  return stepsTo(state).map(({ way }) => way.id);
}

export function routeInWords(route: readonly string[]): string {
  return route.join(" → ") || "(the start)";
}

/** "75.3%". Four digits, so that a tiny chance is not shown as none. */
export function chanceInWords(chance: number): string {
  return `${Number((chance * 100).toPrecision(4))}%`;
}

export function stepsTo(state: SearchState): { way: Edge; node: RoomNode }[] {
  const steps = [];
  for (let step = state; step.parent; step = step.parent)
    steps.push({ way: step.way as Edge, node: step.node });
  return steps.reverse();
}

/** Multiplied exactly and rounded once, so two moves at a danger of 2 give 0.9604, not 0.9603999999999999. */
function chanceOf(state: SearchState): number {
  const moves = stepsTo(state).filter(({ way }) => !way.isAction);
  const safeFaces = moves.reduce((product, { node }) => product * BigInt(FACES - node.danger), 1n);
  return Number(`${safeFaces}e-${2 * moves.length}`);
}
