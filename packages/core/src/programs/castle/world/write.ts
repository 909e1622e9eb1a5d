import { stringify } from "yaml";
import { WORLD_FORMAT } from "./definition.ts";
import type { Exit, World } from "./world.ts";

/** A world file that reads back as this world. A save keeps only the world, so the author's comments are gone. */
export function writeWorld({ items, rooms, ...world }: World): string {
  const file = {
    format: WORLD_FORMAT,
    ...world,
    items: byId(items),
    rooms: byId(
      rooms.map((room) => ({
        ...room,
        exits: room.exits.map(withoutIdleBarrier),
        actions: room.actions && byId(room.actions),
      })),
    ),
  };
  return stringify(file, { lineWidth: 0, aliasDuplicateObjects: false });
}

/** The forms keep a lock's message while it needs no item, which a file can say only with an empty list. */
function withoutIdleBarrier(exit: Exit): Exit {
  return exit.needs || exit.spends
    ? exit
    : { ...exit, locked: undefined, otherwise: undefined, hidden: undefined };
}

function byId(parts: readonly { id: string }[]): Map<string, object> {
  return new Map(parts.map(({ id, ...part }) => [id, part]));
}
