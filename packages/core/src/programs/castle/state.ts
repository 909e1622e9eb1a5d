import type { CastleEvent, CastleEventOf } from "./events.ts";
import { extended, type Trail } from "./trail.ts";
import {
  afterGaining,
  afterTaking,
  type Holdings,
  type ItemSet,
  isOpen,
  itemSet,
  NO_HOLDINGS,
  proseOf,
  variantPicker,
  type Way,
  wayOf,
} from "./world/rules.ts";
import { actionsOf, exitsOf, findRoom, roomOf, type World } from "./world/world.ts";

export interface CastleSetup {
  world: World;
  /** Replaces every danger in the world. */
  danger?: number | undefined;
  /** The ids of the exits and actions that are walked before play. */
  route?: string[] | undefined;
  /** The locked doors that the player had tried before a second chance. */
  triedDoors?: ExitRef[] | undefined;
  /** The world came from a player's file or link. */
  custom?: boolean | undefined;
}

/** The exit from `room` whose id is `door`. */
export interface ExitRef {
  room: string;
  door: string;
}

export interface CastleState extends CastleSetup, Holdings {
  room: string;
  previous: string | null;
  /** The player had been in this room before. */
  again: boolean;
  /** The index of the room's current text, if it has several. */
  variant: number | undefined;
  /** The visible items that the player holds, oldest first. */
  items: readonly string[];
  done: readonly { room: string; action: string }[];
  /** Also the number of rolls so far. */
  moves: number;
  /** In the order of first visits, each with the room that it was first entered from. */
  visited: readonly { room: string; from: string | null }[];
  /** Every locked door that the player has tried. */
  triedExits: readonly ExitRef[];
  /** The exit being taken, between the `moved` event and its result. */
  pendingExit: Way | null;
  trail: Trail;
  result: CastleEventOf<"ended">["result"] | null;
}

/** The state before the player has arrived anywhere. */
export function blankState(setup: CastleSetup): CastleState {
  return {
    ...setup,
    ...NO_HOLDINGS,
    room: setup.world.start,
    previous: null,
    again: false,
    variant: undefined,
    items: [],
    done: [],
    moves: 0,
    visited: [],
    triedExits: setup.triedDoors ?? [],
    pendingExit: null,
    trail: [],
    result: null,
  };
}

export function evolve(state: CastleState, event: CastleEvent): CastleState {
  switch (event.type) {
    case "moved":
      return {
        ...state,
        moves: state.moves + 1,
        pendingExit: exitAt(state, { ...event, room: state.room }) ?? null,
      };
    case "arrived":
      return arrive(state, event);
    case "acted":
      return act(state, event);
    case "looked":
      return { ...state, variant: event.variant };
    case "found":
      return { ...state, items: [...state.items, event.item] };
    case "spent":
      return { ...state, items: state.items.filter((item) => item !== event.item) };
    case "barred": {
      const { room, door } = event;
      const isKnown = state.triedExits.some((known) => known.room === room && known.door === door);
      return isKnown ? state : { ...state, triedExits: [...state.triedExits, { room, door }] };
    }
    case "ended":
      return { ...state, result: event.result };
    default:
      return state;
  }
}

function arrive(state: CastleState, { room, again, variant }: CastleEventOf<"arrived">): CastleState {
  const { world, pendingExit } = state;
  const { finds, ending } = roomOf(world, room);
  const previous = pendingExit && state.room;

  const next = {
    ...state,
    ...afterGaining(itemSet(world, finds), holdingsOnEntry(state)),
    room,
    previous,
    again,
    variant,
    visited: again ? state.visited : [...state.visited, { room, from: previous }],
    pendingExit: null,
  };
  return pendingExit && !ending ? { ...next, trail: extended(state.trail, pendingExit.id, next) } : next;
}

function act(state: CastleState, { room, action }: CastleEventOf<"acted">): CastleState {
  const holdings = afterTaking(actionAt(state, room, action) as Way, state);
  const next = { ...state, ...holdings, done: [...state.done, { room, action }] };
  return {
    ...next,
    variant: variantIn(state, state, holdings.held),
    trail: extended(state.trail, action, next),
  };
}

/** What the player holds on entering a room, before picking anything up there. */
export function holdingsOnEntry({ pendingExit, held, spent }: CastleState): Holdings {
  return pendingExit ? afterTaking(pendingExit, { held, spent }) : { held, spent };
}

/** Which of a room's texts someone with these items reads, or undefined if it has only one. */
export function variantIn(
  { world }: CastleSetup,
  { room, again }: { room: string; again: boolean },
  held: ItemSet,
): number | undefined {
  const prose = proseOf(roomOf(world, room), again);
  return typeof prose === "string" ? undefined : variantPicker(world, prose)(held);
}

export function hasVisited({ visited }: CastleState, id: string): boolean {
  return visited.some(({ room }) => room === id);
}

/** The ids of the present room's actions that are done. */
export function doneHere({ done, room: here }: CastleState): Set<string> {
  return new Set(done.filter(({ room }) => room === here).map(({ action }) => action));
}

/** The doors that the player has tried, and that are still locked. */
export function lockedDoors(state: CastleState): ExitRef[] {
  return state.triedExits.filter((exit) => !isOpen(exitAt(state, exit) as Way, state.held));
}

export function exitAt({ world }: CastleSetup, { room, door }: ExitRef): Way | undefined {
  const found = findRoom(world, room);
  const exit = found && exitsOf(found).find(({ to }) => to === door);
  return exit && wayOf(world, found, exit);
}

export function actionAt({ world }: CastleSetup, room: string, id: string): Way | undefined {
  const found = roomOf(world, room);
  const action = actionsOf(found).find((candidate) => candidate.id === id);
  return action && wayOf(world, found, action);
}
