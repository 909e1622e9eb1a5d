// What would make a castle unfair to play, judged from the search.
import { quote } from "../../../text/printable.ts";
import { listed } from "../../../text/wording.ts";
import { error, type Problem } from "../world/problems.ts";
import type { Draft } from "../world/read.ts";
import { dangerOf, exitsOf, FACES, type Room, roomOf, type World } from "../world/world.ts";
import { routeTo } from "./routes.ts";
import { itemBit, type Position } from "./search.ts";

export function playErrors(draft: Draft, positions: readonly Position[]): Problem[] {
  const { world, lineOf } = draft;
  const numbers = new Set(positions.map(({ room }) => room));
  const reached = new Set(world.rooms.filter((_, number) => numbers.has(number)));
  const held = positions.reduce((bits, { items }) => bits | items, 0);

  const problems = [
    ...world.rooms.filter((room) => !reached.has(room)).map((room) => unreachable(draft, room, reached)),
    ...world.items.flatMap(({ id }) => (held & itemBit(world, id) ? [] : missingKey(draft, id))),
    ...traps(draft, positions),
  ];
  if (!world.rooms.some(({ ending }) => ending === "treasure")) {
    problems.push(
      error("no_treasure", lineOf(world), 'There is no treasure. Give a room "ending: treasure".'),
    );
  }
  return problems;
}

function unreachable({ world, lineOf }: Draft, room: Room, reached: ReadonlySet<Room>): Problem {
  const kind = room.ending ? "ending" : "room";
  const message = `The ${kind} ${quote(room.id)} cannot be reached. ${whyUnreachable(world, room, reached)}`;
  return error(`unreachable_${kind}`, lineOf(room), message);
}

function whyUnreachable(world: World, room: Room, reached: ReadonlySet<Room>): string {
  if (dangerOf(world, room) === FACES) return `A danger of ${FACES} kills everyone on the way in. Lower it.`;

  const ways = world.rooms.flatMap((from) =>
    exitsOf(from)
      .filter(({ to, otherwise }) => to === room.id || otherwise === room.id)
      .map((exit) => ({ from, exit })),
  );
  const way = ways.find(({ from }) => reached.has(from)) ?? ways[0];
  if (!way) return "No exit leads to it. Add its id to another room's exits.";

  const from = quote(way.from.id);
  if (!reached.has(way.from)) return `Nor can ${from}, which leads to it. Open a way to either.`;

  const item = quote(way.exit.needs ?? "");
  return way.exit.to === room.id
    ? `Nobody can bring ${item} to its door in ${from}. Put that item somewhere on the way there.`
    : `Everyone in ${from} already has ${item}. Let players get there without it.`;
}

/** Explains an item that some exit needs, and that no player ever holds. */
function missingKey({ world, lineOf }: Draft, item: string): Problem[] {
  const door = world.rooms.flatMap(exitsOf).find(({ needs }) => needs === item);
  if (!door) return [];

  const homes = world.rooms.filter(({ finds }) => finds.includes(item));
  const [home] = homes;
  if (!home) {
    const message = `This exit needs ${quote(item)}, which is in no room. Add it to a room's finds.`;
    return [error("item_not_placed", lineOf(door), message)];
  }

  const liesWithin = (rooms: Set<string>): boolean => homes.some(({ id }) => rooms.has(id));
  if (!liesWithin(walkable(world)) || liesWithin(walkable(world, item))) return [];

  const message = `The item ${quote(item)} lies only behind a door that needs it. Move it in front of that door.`;
  return [error("key_behind_door", lineOf(home), message)];
}

/** The rooms joined to the start if every lock stood open, but those that need `lacking`. */
function walkable(world: World, lacking?: string): Set<string> {
  const rooms = new Set([world.start]);
  for (const id of rooms) {
    for (const { to, needs, otherwise } of exitsOf(roomOf(world, id))) {
      if (needs === undefined || needs !== lacking) rooms.add(to);
      if (otherwise !== undefined) rooms.add(otherwise);
    }
  }
  return rooms;
}

/** One error for each room in which a player can pass the point of no return. */
function traps({ world, lineOf }: Draft, positions: readonly Position[]): Problem[] {
  const problems = new Map<Room, Problem>();
  for (const position of positions) {
    const room = world.rooms[position.room] as Room;
    if (position.canEnd || position.parent?.canEnd === false || problems.has(room)) continue;

    const route = routeTo(world, position);
    const items = world.items
      .filter(({ id }) => position.items & itemBit(world, id))
      .map(({ id }) => quote(id));
    const message = [
      `No ending can be reached from ${quote(room.id)}, carrying ${listed(items, "and") || "nothing"}.`,
      route.length > 0 ? `The route in is ${route.join(" → ")}.` : "Every game starts there.",
      "Add a way out, or make it an ending.",
    ];
    problems.set(room, error("stuck", lineOf(room), message.join(" ")));
  }
  return [...problems.values()];
}
