import { listed, quote } from "../../../authoring.ts";
import { displayName } from "../words.ts";
import type { Path } from "../world/problems.ts";
import type { ParsedWorld } from "../world/read.ts";
import { type ItemSet, itemsIn } from "../world/rules.ts";
import { itemOf, type World } from "../world/world.ts";

/** A world that is being checked, with the means to point to its parts and to name them in a message. */
export interface Subject {
  world: World;
  at(part: object, key?: string): { line: number; path: Path };
  /** A room, item or action, bare and in quotes. */
  labelOf(part: { id: string; name?: string; label?: string }): string;
  quotedLabelOf: Subject["labelOf"];
  /** As in `"key" and "lamp"`. */
  itemsInWords(items: ItemSet): string;
}

/** Someone who writes the file knows a part by its id, and someone who uses the forms by its name. */
export function subjectOf({ world, lineOf }: ParsedWorld, naming: "ids" | "names"): Subject {
  let paths: Map<object, Path> | undefined;
  const labelOf: Subject["labelOf"] = ({ id, name, label }) =>
    naming === "names" ? displayName(name || label || id) : id;
  const quotedLabelOf: Subject["labelOf"] = (part) => quote(labelOf(part));
  return {
    world,
    at(part, key) {
      paths ??= new Map(partsOf(world));
      return { line: lineOf(part, key), path: [...(paths.get(part) ?? []), ...(key ? [key] : [])] };
    },
    labelOf,
    quotedLabelOf,
    itemsInWords: (items) =>
      listed(
        itemsIn(world, items).map((id) => quotedLabelOf(itemOf(world, id))),
        "and",
      ) || "nothing",
  };
}

/** Every item, room, exit, action and conditional text, with its path. */
export function* partsOf(world: World): Generator<[part: object, path: Path]> {
  for (const item of world.items) yield [item, ["items", item.id]];
  for (const room of world.rooms) {
    const path = ["rooms", room.id];
    yield [room, path];
    for (const action of room.actions ?? []) yield [action, [...path, "actions", action.id]];
    for (const key of ["exits", "text", "again"] as const) {
      const members = room[key];
      if (Array.isArray(members))
        for (const [index, member] of members.entries()) yield [member, [...path, key, index]];
    }
  }
}
