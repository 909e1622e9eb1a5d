// What would make a castle dull, though it can be played.
import { quote } from "../../../text/printable.ts";
import { counted } from "../../../text/wording.ts";
import { COMMAND_WORDS, fold } from "../words.ts";
import { type Problem, warning } from "../world/problems.ts";
import type { Draft } from "../world/read.ts";
import { exitsOf, type Room, roomOf, type World } from "../world/world.ts";

const FEWEST_ROOMS = 6;
const FEWEST_ENDINGS = 3;

export function warnings({ world, lineOf }: Draft): Problem[] {
  const problems: Problem[] = [];
  const warn = (code: string, about: object, message: string): void => {
    problems.push(warning(code, lineOf(about), message));
  };

  const { rooms } = world;
  const endings = rooms.filter(({ ending }) => ending);
  if (rooms.length < FEWEST_ROOMS) {
    warn(
      "few_rooms",
      world,
      `The castle has ${counted(rooms.length, "room")}. Give it ${FEWEST_ROOMS} or more.`,
    );
  }
  if (endings.length < FEWEST_ENDINGS) {
    const message = `The castle has ${counted(endings.length, "ending")}. Give it ${FEWEST_ENDINGS} or more.`;
    warn("few_endings", world, message);
  }
  if (!rooms.some((room) => leadsBack(world, room))) {
    warn("no_backtracking", world, "No room can be visited twice. Add an exit that leads back.");
  }
  if (isFullyConnected(rooms)) {
    warn("fully_connected", world, "Every room is one step from every other. Remove some exits.");
  }

  const needed = new Set(rooms.flatMap(exitsOf).map(({ needs }) => needs));
  for (const item of world.items.filter(({ id }) => !needed.has(id))) {
    warn("unneeded_item", item, `No exit needs the item ${quote(item.id)}. Lock one with it, or remove it.`);
  }
  for (const room of endings.filter(({ exits }) => exits.length > 0)) {
    warn(
      "exits_from_ending",
      room,
      `The game ends in ${quote(room.id)}, so nobody sees its exits. Remove them.`,
    );
  }
  for (const room of rooms.filter(({ name }) => COMMAND_WORDS.has(fold(name)))) {
    warn(
      "name_is_command",
      room,
      `Typing ${quote(room.name)} is a command, and will not lead here. Rename the room.`,
    );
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
  return ordinary.length > 0 && ordinary.every((room) => othersNextTo(room) === rooms.length - 1);
}

function neighbours(room: Room): string[] {
  return exitsOf(room).flatMap(({ to, otherwise }) => (otherwise === undefined ? [to] : [to, otherwise]));
}
