// What would make a castle unfair to play, judged from the search.
import { quote } from "../../../text/printable.ts";
import { listed } from "../../../text/wording.ts";
import { type CheckerProblem, error } from "../world/problems.ts";
import type { Draft } from "../world/read.ts";
import { type ItemSet, itemSet, itemsIn } from "../world/rules.ts";
import { FACES, type World } from "../world/world.ts";
import { routeInWords, routeTo } from "./routes.ts";
import type { Place, Search } from "./search.ts";

export function playErrors(draft: Draft, searched: Search): CheckerProblem[] {
  const { world, lineOf } = draft;
  const everHeld = searched.positions.reduce((items, { held }) => items | held, 0);

  const problems = [
    ...searched.places.filter((place) => !isReached(place)).map((place) => unreachable(draft, place)),
    ...itemsIn(world, ~everHeld).flatMap((item) => missingKey(draft, searched, item)),
    ...traps(draft, searched),
  ];
  if (!world.rooms.some(({ ending }) => ending === "treasure")) {
    problems.push(
      error("no_treasure", lineOf(world), 'There is no treasure. Give a room "ending: treasure".'),
    );
  }
  return problems;
}

/** Quoted ids, as in `"key" and "lamp"`. */
export function itemsInWords(world: World, items: ItemSet): string {
  return listed(itemsIn(world, items).map(quote), "and") || "nothing";
}

function isReached(place: Place): boolean {
  return place.positions.length > 0;
}

function unreachable({ world, lineOf }: Draft, place: Place): CheckerProblem {
  const { room } = place;
  const kind = room.ending ? "ending" : "room";
  const message = `The ${kind} ${quote(room.id)} cannot be reached. ${whyUnreachable(world, place)}`;
  return error(`unreachable_${kind}`, lineOf(room), message);
}

function whyUnreachable(world: World, { room, danger, entrances }: Place): string {
  if (danger === FACES) return `A danger of ${FACES} kills everyone on the way in. Lower it.`;

  const entrance = entrances.find(({ from }) => isReached(from)) ?? entrances[0];
  if (!entrance) return "No exit leads to it. Add its id to another room's exits.";

  const from = quote(entrance.from.room.id);
  if (!isReached(entrance.from)) return `Nor can ${from}, which leads to it. Open a way to either.`;

  const items = itemsInWords(world, entrance.way.needs);
  return entrance.way.to.room === room
    ? `Nobody can bring ${items} to its door in ${from}. Let players get that on the way there, and keep it.`
    : `Everyone in ${from} already has ${items}. Let players get there without it.`;
}

/** Explains an item that some exit or action needs, and that no player ever holds. */
function missingKey({ world, lineOf }: Draft, searched: Search, id: string): CheckerProblem[] {
  const item = itemSet(world, [id]);
  const { places } = searched;
  const lock = places.flatMap(({ ways }) => ways).find(({ needs }) => needs & item);
  if (!lock) return [];

  const homes = places.filter(({ finds, ways }) => finds & item || ways.some(({ gives }) => gives & item));
  const [home] = homes;
  if (!home) {
    const fix = "Add it to a room's finds, or have an action give it.";
    const message = `This ${lock.isAction ? "action" : "exit"} needs ${quote(id)}, which is in no room. ${fix}`;
    return [error("item_not_placed", lineOf(lock.source), message)];
  }

  const canBeHad = (lacking: ItemSet): boolean => (obtainable(searched, lacking) & item) !== 0;
  if (!canBeHad(0) || canBeHad(item)) return [];

  const message = `The item ${quote(id)} lies only behind a door or action that needs it. Move it in front.`;
  return [error("key_behind_door", lineOf(home.room), message)];
}

/** The items within reach of the start if every lock stood open, but those that need one of `lacking`. */
function obtainable({ positions }: Search, lacking: ItemSet): ItemSet {
  const reached = new Set([positions[0]?.place as Place]);
  let items = 0;
  for (const { finds, ways } of reached) {
    items |= finds;
    for (const { needs, gives, to, otherwise } of ways) {
      if (otherwise) reached.add(otherwise);
      if (needs & lacking) continue;
      reached.add(to);
      items |= gives;
    }
  }
  return items;
}

/** One error for each room or action in which a player can pass the point of no return. */
function traps({ world, lineOf }: Draft, { positions }: Search): CheckerProblem[] {
  const problems = new Map<object, CheckerProblem>();
  for (const position of positions) {
    const { place, way, parent, held, spent, canEnd } = position;
    const culprit = way?.isAction ? way.source : place.room;
    if (canEnd || parent?.canEnd === false || problems.has(culprit)) continue;

    const after = spent ? `, with ${itemsInWords(world, spent)} spent` : "";
    const message = [
      `No ending can be reached from ${quote(place.room.id)}, carrying ${itemsInWords(world, held)}${after}.`,
      parent ? `The route in is ${routeInWords(routeTo(position))}.` : "Every game starts there.",
      spent ? "Add a way out that needs nothing spent." : "Add a way out, or make it an ending.",
    ];
    problems.set(culprit, error("stuck", lineOf(culprit), message.join(" ")));
  }
  return [...problems.values()];
}
