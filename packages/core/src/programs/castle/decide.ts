import { ok, type Random, type Result } from "../../authoring.ts";
import { choose } from "./choose.ts";
import type { CastleEvent } from "./events.ts";
import { type CastleState, evolve, hasVisited, holdingsOnEntry, lockedDoors, variantIn } from "./state.ts";
import { destination, itemsIn, type Way } from "./world/rules.ts";
import { dangerOf, FACES, itemOf, roomOf } from "./world/world.ts";

export function start(state: CastleState): CastleEvent[] {
  const { route, moves, items } = state;
  return route
    ? [{ type: "welcomed" }, { type: "retraced", moves, items: [...items] }, look(state)]
    : [{ type: "welcomed" }, ...arrive(state, state.room)];
}

export function decide(
  state: CastleState,
  { text }: { text: string },
  random: Random,
): Result<CastleEvent[]> {
  const chosen = choose(state, text);
  if (!chosen.ok) return chosen;

  const { room, items, held } = state;
  switch (chosen.value) {
    case "look":
      return ok([look(state)]);
    case "inventory":
      return ok([{ type: "listed", items: [...items] }]);
    case "map": {
      const visited = state.visited.map((visit) => visit.room);
      return ok([{ type: "mapped", room, visited, locked: lockedDoors(state), held }]);
    }
    default:
      return ok(take(state, chosen.value, random));
  }
}

export function quit({ room, moves }: CastleState): CastleEvent[] {
  return [{ type: "ended", result: "quit", room, moves }];
}

/** The events caused by an exit or an action. Without `random`, no move can kill. */
export function take(state: CastleState, way: Way, random?: Random): CastleEvent[] {
  const { world, room } = state;
  if (way.isAction) return withItems(state, { type: "acted", room, action: way.id }, way.source.gives);

  const next = destination(way, state.held);
  if (next === undefined) return [{ type: "barred", room, door: way.id }];

  // The roll depends only on the move's number, so other commands cannot change a player's luck.
  const moves = state.moves + 1;
  const dice = random?.("move", moves);
  const moved = { type: "moved", door: way.id, roll: dice?.(1, FACES) ?? 1 } as const;

  const danger = state.danger ?? dangerOf(world, roomOf(world, next));
  if (!dice || moved.roll <= FACES - danger) return [moved, ...arrive(evolve(state, moved), next)];

  const death = world.deaths.length > 0 ? dice(0, world.deaths.length - 1) : null;
  return [moved, { type: "died", death }, { type: "ended", result: "death", room, moves }];
}

export function arrive(state: CastleState, room: string): CastleEvent[] {
  const { world, pendingExit, moves } = state;
  const { finds, ending } = roomOf(world, room);

  const visit = { room, again: hasVisited(state, room) };
  const variant = variantIn(state, visit, holdingsOnEntry(state).held);
  const offered = [...(pendingExit?.source.gives ?? []), ...finds];

  const events = withItems(state, { type: "arrived", ...visit, variant }, offered);
  return ending ? [...events, { type: "ended", result: ending, room, moves }] : events;
}

function look(state: CastleState): CastleEvent {
  const { room, again, held } = state;
  return { type: "looked", room, again, variant: variantIn(state, state, held) };
}

/** Returns an event, followed by one for each visible item that it spent or gave. */
function withItems(state: CastleState, event: CastleEvent, offered: readonly string[] = []): CastleEvent[] {
  const { world, items } = state;
  const held = itemsIn(world, evolve(state, event).held).filter((item) => !itemOf(world, item).hidden);

  const spent = items.filter((item) => !held.includes(item));
  const found = [...new Set(offered)].filter((item) => held.includes(item) && !items.includes(item));
  return [
    event,
    ...spent.map((item): CastleEvent => ({ type: "spent", item })),
    ...found.map((item): CastleEvent => ({ type: "found", item })),
  ];
}
