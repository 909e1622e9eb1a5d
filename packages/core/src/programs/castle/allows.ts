import type { CastleEvent } from "./events.ts";
import {
  actionAt,
  type CastleState,
  doneHere,
  exitAt,
  hasVisited,
  holdingsOnEntry,
  variantIn,
} from "./state.ts";
import { destination, isOpen, itemsIn } from "./world/rules.ts";
import { itemOf, roomOf } from "./world/world.ts";

/** Whether an event from a save could have come next. */
export function allows(state: CastleState, event: CastleEvent): boolean {
  const { world, room, items, held, pendingExit, route } = state;
  switch (event.type) {
    case "welcomed":
      return state.visited.length === 0 || route !== undefined;
    case "retraced":
      return route !== undefined && event.items.every((item) => items.includes(item));
    case "moved": {
      const exit = exitAt(state, { room, door: event.door });
      return !pendingExit && exit !== undefined && destination(exit, held) !== undefined;
    }
    case "arrived": {
      const expected = pendingExit
        ? destination(pendingExit, held)
        : state.visited.length === 0 && world.start;
      return (
        event.room === expected &&
        event.again === hasVisited(state, event.room) &&
        event.variant === variantIn(state, event, holdingsOnEntry(state).held)
      );
    }
    case "acted": {
      const action = event.room === room && !pendingExit && actionAt(state, room, event.action);
      return Boolean(action && isOpen(action, held) && !doneHere(state).has(action.id));
    }
    case "found": {
      const { item } = event;
      return itemsIn(world, held).includes(item) && !itemOf(world, item).hidden && !items.includes(item);
    }
    case "spent":
      return itemsIn(world, state.spent).includes(event.item) && items.includes(event.item);
    case "barred": {
      const exit = event.room === room && exitAt(state, event);
      return Boolean(exit && !exit.isHidden && destination(exit, held) === undefined);
    }
    case "looked":
      return event.room === room && event.variant === variantIn(state, event, held);
    case "listed":
      return event.items.every((item) => items.includes(item));
    case "mapped":
      return (
        event.room === room &&
        (event.held ?? held) === held &&
        event.visited.every((id) => hasVisited(state, id))
      );
    case "died":
      return pendingExit !== null && (event.death === null || event.death < world.deaths.length);
    case "ended": {
      const expected = pendingExit ? "death" : (roomOf(world, room).ending ?? "quit");
      return event.result === expected && event.room === room && event.moves === state.moves;
    }
  }
}
