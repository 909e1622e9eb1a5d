// The errors that the search finds: unreachable rooms, missing keys and dead ends.
import { listed, quote } from "../../../authoring.ts";
import { type CheckerProblem, error } from "../world/problems.ts";
import type { ParsedWorld } from "../world/read.ts";
import { type ItemSet, itemSet, itemsIn } from "../world/rules.ts";
import { FACES, type World } from "../world/world.ts";
import { routeInWords, routeTo } from "./routes.ts";
import type { RoomNode, Search } from "./search.ts";

export function playErrors(parsedWorld: ParsedWorld, searched: Search): CheckerProblem[] {
  const { world, lineOf } = parsedWorld;
  const everHeld = searched.states.reduce((items, { held }) => items | held, 0);

  const problems = [
    ...searched.nodes.filter((node) => !isReached(node)).map((node) => unreachable(parsedWorld, node)),
    ...itemsIn(world, ~everHeld).flatMap((item) => missingKey(parsedWorld, searched, item)),
    ...deadEnds(parsedWorld, searched),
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

function isReached(node: RoomNode): boolean {
  return node.states.length > 0;
}

function unreachable({ world, lineOf }: ParsedWorld, node: RoomNode): CheckerProblem {
  const { room } = node;
  const kind = room.ending ? "ending" : "room";
  const message = `The ${kind} ${quote(room.id)} cannot be reached. ${whyUnreachable(world, node)}`;
  return error(`unreachable_${kind}`, lineOf(room), message);
}

function whyUnreachable(world: World, { room, danger, entrances }: RoomNode): string {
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
function missingKey({ world, lineOf }: ParsedWorld, searched: Search, id: string): CheckerProblem[] {
  const item = itemSet(world, [id]);
  const { nodes } = searched;
  const lock = nodes.flatMap(({ ways }) => ways).find(({ needs }) => needs & item);
  if (!lock) return [];

  const homes = nodes.filter(({ finds, ways }) => finds & item || ways.some(({ gives }) => gives & item));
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

/** The items reachable from the start if every lock were open, except those that need an item in `lacking`. */
function obtainable({ states }: Search, lacking: ItemSet): ItemSet {
  const reached = new Set([states[0]?.node as RoomNode]);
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

/** One error for each room or action after which no ending can be reached. */
function deadEnds({ world, lineOf }: ParsedWorld, { states }: Search): CheckerProblem[] {
  const problems = new Map<object, CheckerProblem>();
  for (const state of states) {
    const { node, way, parent, held, spent, canEnd } = state;
    const cause = way?.isAction ? way.source : node.room;
    if (canEnd || parent?.canEnd === false || problems.has(cause)) continue;

    const after = spent ? `, with ${itemsInWords(world, spent)} spent` : "";
    const message = [
      `No ending can be reached from ${quote(node.room.id)}, carrying ${itemsInWords(world, held)}${after}.`,
      parent ? `The route in is ${routeInWords(routeTo(state))}.` : "Every game starts there.",
      spent ? "Add a way out that needs nothing spent." : "Add a way out, or make it an ending.",
    ];
    problems.set(cause, error("stuck", lineOf(cause), message.join(" ")));
  }
  return [...problems.values()];
}
