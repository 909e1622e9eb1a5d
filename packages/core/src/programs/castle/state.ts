import type { CastleEvent } from "./events.ts";
import { destination, type Exit, exitsOf, findRoom, roomOf, type World } from "./world/world.ts";

export interface CastleSetup {
  world: World;
  /** Replaces every danger in the world. */
  danger?: number | undefined;
}

/** The exit from `room` that is marked `door`. */
export interface Doorway {
  room: string;
  door: string;
}

export interface CastleState extends CastleSetup {
  room: string;
  previous: string | null;
  /** The player had been in this room before. */
  again: boolean;
  items: readonly string[];
  /** Also the number of rolls so far. */
  moves: number;
  /** In the order of first visits, each with the room that it was first entered from. */
  visited: readonly { room: string; from: string | null }[];
  /** Every door that has ever turned the player back. */
  barred: readonly Doorway[];
  /** The exit that the player is part-way through, between a roll and its result. */
  taking: Exit | null;
  result: Extract<CastleEvent, { type: "ended" }>["result"] | null;
}

export function initial(setup: CastleSetup): CastleState {
  return {
    ...setup,
    room: setup.world.start,
    previous: null,
    again: false,
    items: [],
    moves: 0,
    visited: [],
    barred: [],
    taking: null,
    result: null,
  };
}

export function evolve(state: CastleState, event: CastleEvent): CastleState {
  switch (event.type) {
    case "moved":
      return {
        ...state,
        moves: state.moves + 1,
        taking: exitAt(state, { ...event, room: state.room }) ?? null,
      };
    case "arrived": {
      const { room, again } = event;
      const previous = state.taking && state.room;
      const visited = again ? state.visited : [...state.visited, { room, from: previous }];
      return { ...state, room, previous, again, visited, taking: null };
    }
    case "found":
      return { ...state, items: [...state.items, event.item] };
    case "barred": {
      const { room, door } = event;
      const isKnown = state.barred.some((known) => known.room === room && known.door === door);
      return isKnown ? state : { ...state, barred: [...state.barred, { room, door }] };
    }
    case "ended":
      return { ...state, result: event.result };
    default:
      return state;
  }
}

export function allows(state: CastleState, event: CastleEvent): boolean {
  const { world, room, items, taking } = state;
  switch (event.type) {
    case "welcomed":
      return state.visited.length === 0;
    case "moved":
      return !taking && isOpen(state, { room, door: event.door }) === true;
    case "arrived": {
      const expected = taking ? destination(taking, items) : state.visited.length === 0 && world.start;
      return event.room === expected && event.again === hasVisited(state, event.room);
    }
    case "found":
      return roomOf(world, room).finds.includes(event.item) && !items.includes(event.item);
    case "barred":
      return event.room === room && isOpen(state, event) === false;
    case "looked":
      return event.room === room;
    case "listed":
      return event.items.every((item) => items.includes(item));
    case "mapped":
      return event.room === room && event.visited.every((id) => hasVisited(state, id));
    case "died":
      return taking !== null && (event.death === null || event.death < world.deaths.length);
    case "ended": {
      const expected = taking ? "death" : (roomOf(world, room).ending ?? "quit");
      return event.result === expected && event.room === room && event.moves === state.moves;
    }
  }
}

export function hasVisited({ visited }: CastleState, id: string): boolean {
  return visited.some(({ room }) => room === id);
}

/** The doors that turned the player back, and still would. */
export function lockedDoors(state: CastleState): Doorway[] {
  return state.barred.filter((doorway) => !isOpen(state, doorway));
}

export function exitAt({ world }: CastleSetup, { room, door }: Doorway): Exit | undefined {
  const found = findRoom(world, room);
  return found && exitsOf(found).find(({ to }) => to === door);
}

/** Undefined where there is no such door. */
function isOpen(state: CastleState, doorway: Doorway): boolean | undefined {
  const exit = exitAt(state, doorway);
  return exit && destination(exit, state.items) !== undefined;
}
