import { fail, ok, type Result } from "../../../authoring.ts";
import { partsOf } from "../authoring/subject.ts";
import { displayName } from "../words.ts";
import { isError, type Path } from "../world/problems.ts";
import { readWorld } from "../world/read.ts";
import { roomOf, type World } from "../world/world.ts";

/** One room, to start from. */
export const EMPTY_WORLD: string = `format: 2
title: My Castle
start: entrance
rooms:
  entrance:
    name: The Entrance
    text: ""
`;

/** The world in a text, for the forms. Its texts may still be blank, and any other error of form is refused. */
export function readDraft(text: string): Result<World> {
  const { problems, parsedWorld } = readWorld(text);
  const fault = problems.find((problem) => isError(problem) && !problem.isBlank);
  if (!fault && parsedWorld) return ok(parsedWorld.world);
  return fail("invalid_world", fault?.message ?? "", { line: fault?.line ?? 1 });
}

const MISSING: Record<string, string> = {
  title: "Give the castle a title.",
  name: "Give it a name.",
  label: "Say what the player is offered.",
  text: "Write what the player reads.",
};

/** The fields that must be filled in before a draft can be played. */
export function blankFields(world: World): { path: Path; message: string }[] {
  return [
    ...[[world, []] as const, ...partsOf(world)].flatMap(([part, path]) =>
      Object.entries(MISSING).flatMap(([key, message]) =>
        (part as Record<string, unknown>)[key] === "" ? { path: [...path, key], message } : [],
      ),
    ),
    ...world.deaths.flatMap((text, index) =>
      text === "" ? { path: ["deaths", index], message: "Write this death, or remove it." } : [],
    ),
  ];
}

export interface Reference {
  /** The exit to remove, the key to clear, or the list of items to take it from. */
  path: Path;
  /** As in "An exit from The Yard". */
  text: string;
}

const ITEM_USES: Record<string, string> = {
  finds: "Found in",
  needs: "Needed by a choice in",
  spends: "Used up by a choice in",
  gives: "Given by a choice in",
  if: "A condition of a text in",
  unless: "A condition of a text in",
};

/** Every place that names a room or an item, in the file's order. A room's own exits go with it, and are left out. */
export function referencesTo(world: World, kind: "rooms" | "items", id: string): Reference[] {
  return [...partsOf(world)].flatMap(([part, path]) => {
    if (path[0] !== "rooms" || (kind === "rooms" && path[1] === id)) return [];
    const fields = part as Record<string, string | string[] | undefined>;
    const room = displayName(roomOf(world, path[1] as string).name) || "a room with no name";
    if (kind === "items") {
      return Object.entries(ITEM_USES).flatMap(([key, use]) =>
        [fields[key]].flat().includes(id) ? { path: [...path, key], text: `${use} ${room}` } : [],
      );
    }
    if (fields.to === id) return { path, text: `An exit from ${room}` };
    return fields.otherwise === id
      ? { path: [...path, "otherwise"], text: `Where a locked exit from ${room} leads instead` }
      : [];
  });
}
