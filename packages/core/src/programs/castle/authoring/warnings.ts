// Warnings about castles that can be played, but are dull.

import { counted, quote } from "../../../authoring.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { COMMAND_WORDS, displayName, fold, normalizeName } from "../words.ts";
import { type LocatedProblem, warning } from "../world/problems.ts";
import { labelOf, waysFrom } from "../world/rules.ts";
import {
  actionsOf,
  dangerOf,
  exitsOf,
  itemsTestedIn,
  type Room,
  roomOf,
  type World,
} from "../world/world.ts";
import type { Subject } from "./subject.ts";

const MIN_ROOMS = 6;
const MIN_ENDINGS = 3;

export function warnings({ world, at, quotedLabelOf }: Subject): LocatedProblem[] {
  const problems: LocatedProblem[] = [];
  const warn = (code: string, about: object, message: string, key?: string): void => {
    problems.push(warning(code, at(about, key), message));
  };

  const { rooms } = world;
  const endings = rooms.filter(({ ending }) => ending);
  if (rooms.length < MIN_ROOMS) {
    warn(
      "few_rooms",
      world,
      `The castle has ${counted(rooms.length, "room")}. Give it ${MIN_ROOMS} or more.`,
    );
  }
  if (endings.length < MIN_ENDINGS) {
    const message = `The castle has ${counted(endings.length, "ending")}. Give it ${MIN_ENDINGS} or more.`;
    warn("few_endings", world, message);
  }
  if (!rooms.some((room) => leadsBack(world, room))) {
    warn("no_backtracking", world, "No room can be visited twice. Add an exit that leads back.");
  }
  if (isFullyConnected(rooms)) {
    warn("fully_connected", world, "Every room is one step from every other. Remove some exits.");
  }

  if (rooms.flatMap(neighbours).every((id) => dangerOf(world, roomOf(world, id)) === 0)) {
    warn(
      "no_danger",
      world,
      "No move can kill the player. Give the castle or a room a danger above 0.",
      "danger",
    );
  }

  const needed = new Set(rooms.flatMap(itemsTestedIn));
  for (const item of world.items.filter(({ id }) => !needed.has(id))) {
    warn(
      "unneeded_item",
      item,
      `Nothing depends on the item ${quotedLabelOf(item)}. Lock an exit with it, or remove it.`,
    );
  }
  for (const room of endings) {
    const unseen = (things: string): string =>
      `The game ends in ${quotedLabelOf(room)}, so nobody sees its ${things}. Remove them.`;
    if (room.exits.length > 0) warn("exits_from_ending", room, unseen("exits"));
    if (room.actions?.length) warn("unread_text", room, unseen("actions"), "actions");
  }
  for (const room of rooms.filter(({ closing, ending }) => closing && !ending)) {
    const message = `The game does not end in ${quotedLabelOf(room)}, so nobody reads this. Remove it, or add an ending.`;
    warn("unread_text", room, message, "closing");
  }

  const labelled = rooms.flatMap((room) => [...exitsOf(room), ...actionsOf(room)]);
  const choices = [
    ...rooms.map((room) => ({ part: room, key: "name", text: room.name })),
    ...labelled.flatMap((way) => (way.label ? { part: way, key: "label", text: way.label } : [])),
  ];
  for (const { part, text } of choices.filter(({ text }) => COMMAND_WORDS.has(fold(text)))) {
    warn("name_is_command", part, `Typing ${quote(text)} is a command, and will not choose this. Rename it.`);
  }

  for (const room of rooms) {
    const names = new Set<string>();
    // A choice that is not always on show may take another's place.
    for (const way of waysFrom(world, room).filter(({ isHidden }) => !isHidden)) {
      const label = labelOf(world, way);
      const name = normalizeName(displayName(label));
      if (name && names.has(name))
        warn(
          "duplicate_name",
          way.source,
          `Two choices in ${quotedLabelOf(room)} are called ${quote(label)}. Reword one.`,
        );
      names.add(name);
    }
  }

  const items = world.items.map((item) => ({ part: item, key: "name", text: item.name }));
  for (const { part, key, text } of [
    { part: world, key: "title", text: world.title },
    ...choices,
    ...items,
  ]) {
    if (displayName(text) === text) continue;
    const message = `Players see only the first ${WORLD_LIMITS.nameCharacters} characters of this ${key}. Shorten it.`;
    warn("name_too_long", part, message, key);
  }
  return problems;
}

/** Whether a player can leave a room for another, and come to it again. */
function leadsBack(world: World, room: Room): boolean {
  const beyond = new Set(neighbours(room).filter((id) => id !== room.id));
  for (const id of beyond) {
    for (const next of neighbours(roomOf(world, id))) beyond.add(next);
    if (beyond.has(room.id)) return true;
  }
  return false;
}

function isFullyConnected(rooms: readonly Room[]): boolean {
  const ordinary = rooms.filter(({ ending }) => !ending);
  const othersNextTo = (room: Room): number => exitsOf(room).filter(({ to }) => to !== room.id).length;
  return ordinary.length > 1 && ordinary.every((room) => othersNextTo(room) === rooms.length - 1);
}

function neighbours(room: Room): string[] {
  return exitsOf(room).flatMap(({ to, otherwise }) => (otherwise === undefined ? [to] : [to, otherwise]));
}
