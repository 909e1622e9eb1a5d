// The errors that the search finds: unreachable rooms, missing keys and dead ends.

import { error, type LocatedProblem } from "../world/problems.ts";
import { type ItemSet, itemSet, itemsIn } from "../world/rules.ts";
import { type Action, FACES } from "../world/world.ts";
import { routeInWords, stepsTo } from "./routes.ts";
import type { RoomNode, Search } from "./search.ts";
import type { Subject } from "./subject.ts";

export function playErrors(subject: Subject, searched: Search): LocatedProblem[] {
  const { world, at } = subject;
  const everHeld = searched.states.reduce((items, { held }) => items | held, 0);

  const problems = [
    ...searched.nodes.filter((node) => !isReached(node)).map((node) => unreachable(subject, node)),
    ...itemsIn(world, ~everHeld).flatMap((item) => missingKey(subject, searched, item)),
    ...deadEnds(subject, searched),
  ];
  if (!world.rooms.some(({ ending }) => ending === "treasure")) {
    problems.push(error("no_treasure", at(world), "There is no treasure. Set a room's ending to treasure."));
  }
  return problems;
}

function isReached(node: RoomNode): boolean {
  return node.states.length > 0;
}

function unreachable(subject: Subject, node: RoomNode): LocatedProblem {
  const { at, quotedLabelOf } = subject;
  const { room } = node;
  const kind = room.ending ? "ending" : "room";
  const message = `The ${kind} ${quotedLabelOf(room)} cannot be reached. ${whyUnreachable(subject, node)}`;
  return error(`unreachable_${kind}`, at(room), message);
}

function whyUnreachable(
  { quotedLabelOf, itemsInWords }: Subject,
  { room, danger, entrances }: RoomNode,
): string {
  if (danger === FACES) return `A danger of ${FACES} kills everyone on the way in. Lower it.`;

  const entrance = entrances.find(({ from }) => isReached(from)) ?? entrances[0];
  if (!entrance) return "No exit leads to it. Add it to another room's exits.";

  const from = quotedLabelOf(entrance.from.room);
  if (!isReached(entrance.from)) return `Nor can ${from}, which leads to it. Open a way to either.`;

  const items = itemsInWords(entrance.way.needs);
  return entrance.way.to.room === room
    ? `Nobody can bring ${items} to its door in ${from}. Let players get that on the way there, and keep it.`
    : `Everyone in ${from} already has ${items}. Let players get there without it.`;
}

/** Explains an item that some exit or action needs, and that no player ever holds. */
function missingKey({ world, at, itemsInWords }: Subject, searched: Search, id: string): LocatedProblem[] {
  const item = itemSet(world, [id]);
  const { nodes } = searched;
  const lock = nodes.flatMap(({ ways }) => ways).find(({ needs }) => needs & item);
  if (!lock) return [];

  const homes = nodes.filter(({ finds, ways }) => finds & item || ways.some(({ gives }) => gives & item));
  const [home] = homes;
  if (!home) {
    const fix = "Let the player find it in a room, or have an action give it.";
    const message = `This ${lock.isAction ? "action" : "exit"} needs ${itemsInWords(item)}, which is in no room. ${fix}`;
    return [error("item_not_placed", at(lock.source), message)];
  }

  const canBeHad = (lacking: ItemSet): boolean => (obtainable(searched, lacking) & item) !== 0;
  if (!canBeHad(0) || canBeHad(item)) return [];

  const message = `The item ${itemsInWords(item)} lies only behind a door or action that needs it. Move it in front.`;
  return [error("key_behind_door", at(home.room), message)];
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
function deadEnds(
  { at, labelOf, quotedLabelOf, itemsInWords }: Subject,
  { states }: Search,
): LocatedProblem[] {
  const problems = new Map<object, LocatedProblem>();
  for (const state of states) {
    const { node, way, parent, held, spent, canEnd } = state;
    const cause = way?.isAction ? way.source : node.room;
    if (canEnd || parent?.canEnd === false || problems.has(cause)) continue;

    const after = spent ? `, with ${itemsInWords(spent)} spent` : "";
    const message = [
      `No ending can be reached from ${quotedLabelOf(node.room)}, carrying ${itemsInWords(held)}${after}.`,
      parent
        ? `The route in is ${routeInWords(stepsTo(state).map(({ way }) => labelOf(way.isAction ? (way.source as Action) : way.to.room)))}.`
        : "Every game starts there.",
      spent ? "Add a way out that needs nothing spent." : "Add a way out, or make it an ending.",
    ];
    problems.set(cause, error("stuck", at(cause), message.join(" ")));
  }
  return [...problems.values()];
}
