import { ok, type Random, type Result } from "../../authoring.ts";
import { chooseExit } from "./choose.ts";
import type { CastleEvent } from "./events.ts";
import { type CastleState, hasVisited, lockedDoors } from "./state.ts";
import { dangerOf, destination, type Exit, FACES, roomOf } from "./world/world.ts";

export function start(state: CastleState): CastleEvent[] {
  return [{ type: "welcomed" }, ...arrive(state, state.room, 0)];
}

export function decide(
  state: CastleState,
  { text }: { text: string },
  random: Random,
): Result<CastleEvent[]> {
  const { room, again, items } = state;
  switch (text.toLowerCase()) {
    case "look":
      return ok([{ type: "looked", room, again }]);
    case "inventory":
    case "i":
      return ok([{ type: "listed", items: [...items] }]);
    case "map": {
      const visited = state.visited.map((visit) => visit.room);
      return ok([{ type: "mapped", room, visited, locked: lockedDoors(state) }]);
    }
    default: {
      const exit = chooseExit(state, text);
      return exit.ok ? ok(move(state, exit.value, random)) : exit;
    }
  }
}

export function quit({ room, moves }: CastleState): CastleEvent[] {
  return [{ type: "ended", result: "quit", room, moves }];
}

function move(state: CastleState, exit: Exit, random: Random): CastleEvent[] {
  const { world, room } = state;
  const next = destination(exit, state.items);
  if (next === undefined) return [{ type: "barred", room, door: exit.to }];

  // The roll depends on the move's number alone, so nothing but a move can change a player's luck.
  const moves = state.moves + 1;
  const dice = random("move", moves);
  const roll = dice(1, FACES);
  const moved: CastleEvent = { type: "moved", door: exit.to, roll };

  const danger = state.danger ?? dangerOf(world, roomOf(world, next));
  if (roll <= FACES - danger) return [moved, ...arrive(state, next, moves)];

  const death = world.deaths.length > 0 ? dice(0, world.deaths.length - 1) : null;
  return [moved, { type: "died", death }, { type: "ended", result: "death", room, moves }];
}

function arrive(state: CastleState, room: string, moves: number): CastleEvent[] {
  const { finds, ending } = roomOf(state.world, room);

  const events: CastleEvent[] = [{ type: "arrived", room, again: hasVisited(state, room) }];
  for (const item of finds) {
    if (!state.items.includes(item)) events.push({ type: "found", item });
  }
  if (ending) events.push({ type: "ended", result: ending, room, moves });
  return events;
}
