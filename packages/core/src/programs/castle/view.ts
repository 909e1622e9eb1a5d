import { offersIn } from "./choose.ts";
import { explored, type MapRoom } from "./map.ts";
import { type CastleState, lockedDoors } from "./state.ts";
import { itemName, textOf } from "./texts.ts";
import { displayName } from "./words.ts";
import { roomOf, type World } from "./world/world.ts";

export interface CastleView {
  title: string;
  /** The castle came from a player's file or link. */
  custom: boolean;
  /** The id of the room that the player is in. */
  room: string;
  /** That room's name, and its description for this visit. */
  name: string;
  text: string;
  /** The ids of the items carried, and their names in the same order. */
  items: string[];
  itemNames: string[];
  /** The values of the prompt's choices that are actions rather than exits. */
  actions: string[];
  /** The id of each of the prompt's choices, in order. An exit's is its room's. */
  ways: string[];
  moves: number;
  /** The rooms visited, in order, and then those that are only a name on a door. */
  map: MapRoom[];
  /** An opaque number for each of the castle's endings. It changes if the ending is renamed. */
  endings: number[];
}

export function view(state: CastleState): CastleView {
  const { world, items, moves, visited, held } = state;
  const room = roomOf(world, state.room);
  const offers = offersIn(state);
  return {
    title: displayName(world.title),
    custom: state.custom ?? false,
    room: room.id,
    name: displayName(room.name),
    text: textOf(world, state),
    items: [...items],
    itemNames: items.map((item) => itemName(world, item)),
    actions: offers.flatMap(({ way, value }) => (way.isAction ? value : [])),
    ways: offers.map(({ way }) => way.id),
    moves,
    map: explored(world, { visited, held, locked: lockedDoors(state) }),
    endings: [...endingsOf(world)],
  };
}

/** An ending's number in `CastleView.endings`. It is the FNV-1a hash of its id and name. */
export function endingNumber({ room, name }: { room: string; name: string }): number {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(`${room}\n${displayName(name)}`))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

const endings = new WeakMap<World, number[]>();

function endingsOf(world: World): number[] {
  const numbers =
    endings.get(world) ??
    world.rooms.flatMap(({ id, name, ending }) => (ending ? endingNumber({ room: id, name }) : []));
  endings.set(world, numbers);
  return numbers;
}
