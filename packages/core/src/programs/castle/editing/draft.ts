import { fail, ok, type Result } from "../../../authoring.ts";
import { partsOf } from "../authoring/subject.ts";
import { displayName } from "../words.ts";
import {
  error,
  isError,
  type LocatedProblem,
  type Path,
  TEXT_CUT_SHORT,
  warning,
} from "../world/problems.ts";
import { normalizeSource, readWorld } from "../world/read.ts";
import { roomOf, variantsOf, type World } from "../world/world.ts";
import { withWholeTexts } from "./yaml-edits.ts";

/** One room, to start from. */
export const EMPTY_WORLD: string = `format: 2
title: My Castle
start: entrance
rooms:
  entrance:
    name: The Entrance
    text: ""
`;

/** The world in a text, for the forms. Its texts may be blank, and those that a # cuts short are given whole. */
export function readDraft(text: string): Result<World> {
  const draft = openDraft(text);
  return draft.ok ? ok(draft.value.world) : draft;
}

/** Like `readDraft`, with the source that says the same as that world. */
export function openDraft(text: string): Result<{ world: World; source: string }> {
  const source = normalizeSource(text);
  const { problems, parsedWorld } = readWorld(text);
  const fault = problems.find((problem) => isError(problem) && !problem.isBlank);
  if (!fault && parsedWorld) return ok({ world: parsedWorld.world, source });

  const cutLines = problems.flatMap(({ code, line }) => (code === TEXT_CUT_SHORT ? line : []));
  const whole = cutLines.length > 0 ? withWholeTexts(source, cutLines) : source;
  if (whole !== source) return openDraft(whole);
  return fail("invalid_world", fault?.message ?? "", { line: fault?.line ?? 1 });
}

const MISSING: Record<string, string> = {
  title: "Give the castle a title.",
  name: "Give it a name.",
  label: "Say what the player is offered.",
  text: "Write what the player reads.",
};

/** The checker's problems as the forms show them: what is merely unfinished is asked for, at its own field. */
export function formProblems(world: World, found: readonly LocatedProblem[]): LocatedProblem[] {
  const unconditional = world.rooms.flatMap((room) =>
    (["text", "again"] as const).flatMap((key) =>
      variantsOf(room[key] ?? "")
        .slice(0, -1)
        .flatMap((variant, index) => (variant.if || variant.unless ? [] : [["rooms", room.id, key, index]])),
    ),
  );
  // A text with no condition hides those after it, which the checker would blame on them.
  const isHidden = ({ code, path = [] }: LocatedProblem): boolean =>
    code === "unread_text" &&
    unconditional.some((cause) => cause.slice(0, 3).every((step, depth) => step === path[depth]));
  return [
    ...blankFields(world).map(({ path, message }) => error("missing_key", { line: 1, path }, message)),
    ...unconditional.map((path) =>
      warning("unread_text", { line: 1, path }, "Tick an item that this text depends on."),
    ),
    ...found.filter((problem) => !problem.isBlank && !isHidden(problem)),
  ];
}

/** The fields that must be filled in before a draft can be played. */
function blankFields(world: World): { path: Path; message: string }[] {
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
  /** What deleting would do there, as in "An exit from The Yard is removed". */
  text: string;
}

/** What becomes of each use of an item that is deleted. */
const ITEM_USES: Record<string, string> = {
  finds: "is no longer found",
  needs: "is no longer needed by a choice",
  spends: "is no longer needed or used up by a choice",
  gives: "is no longer given by a choice",
  if: "takes with it a text that depends on it",
  unless: "no longer holds back a text",
};

/** Every place that names a room or an item, in the file's order. A room's own exits go with it, and are left out. */
export function referencesTo(world: World, kind: "rooms" | "items", id: string): Reference[] {
  return [...partsOf(world)].flatMap(([part, path]) => {
    if (path[0] !== "rooms" || (kind === "rooms" && path[1] === id)) return [];
    const fields = part as Record<string, string | string[] | undefined>;
    const room = displayName(roomOf(world, path[1] as string).name) || "a room with no name";
    if (kind === "items") {
      return Object.entries(ITEM_USES).flatMap(([key, use]) =>
        [fields[key]].flat().includes(id) ? { path: [...path, key], text: `In ${room}, it ${use}` } : [],
      );
    }
    if (fields.to === id) return { path, text: `An exit from ${room} is removed` };
    return fields.otherwise === id
      ? { path: [...path, "otherwise"], text: `A locked exit from ${room} no longer leads there instead` }
      : [];
  });
}
