// A world file's text to a world. These are the checks of form; nothing here searches.

import { fail, ok, type Result } from "../../../result.ts";
import { quote } from "../../../text/printable.ts";
import { counted } from "../../../text/wording.ts";
import { WORLD_LIMITS } from "../limits.ts";
import {
  exitDefinition,
  itemDefinition,
  roomDefinition,
  WORLD_FORMAT,
  worldDefinition,
} from "./definition.ts";
import { Form, type Ids } from "./form.ts";
import { byLine, error, type Problem } from "./problems.ts";
import { DEFAULT_DANGER, type Exit, type Room, type World } from "./world.ts";
import { type Entry, parseTree, type Tree } from "./yaml-tree.ts";

/** The world as its author meant it, with any slips of spelling put right. */
export interface Draft {
  world: World;
  /** The line of a room, an item or an exit. The world's own is that of its `rooms`. */
  lineOf(part: object): number;
}

interface Reading {
  problems: Problem[];
  /** Absent when a problem leaves the layout in doubt. */
  draft?: Draft;
}

interface Context {
  form: Form;
  rooms: Ids;
  items: Ids;
  lines: Map<object, number>;
}

/** The world, or its first problem. */
export function parseWorld(text: string): Result<World> {
  const { problems: all, draft } = readWorld(text);
  const problems = all.filter(({ severity }) => severity === "error");
  if (draft && problems.length === 0) return ok(draft.world);

  const { code, line, message } = problems[0] as Problem;
  const rest = problems.length - 1;
  const more = rest > 0 ? ` Run \`parlor castle check\` to see ${counted(rest, "more problem")}.` : "";
  return fail(code === "limit_exceeded" ? code : "invalid_world", `Line ${line}: ${message}${more}`, {
    line,
  });
}

export function readWorld(text: string): Reading {
  const parsed = parseTree(text);
  if ("problems" in parsed) return { problems: byLine(parsed.problems) };

  const newer = newerFormat(parsed.tree);
  if (newer) return { problems: [newer] };

  const form = new Form();
  const fields = form.fields({ line: 1, value: parsed.tree }, worldDefinition, "The world");
  const rooms = form.ids(fields.rooms, "room");
  const items = form.ids(fields.items, "item");
  const excess =
    pastLimit(rooms, WORLD_LIMITS.rooms, "rooms") ?? pastLimit(items, WORLD_LIMITS.items, "items");
  if (excess) return { problems: [excess] };

  const context: Context = { form, rooms, items, lines: new Map() };
  form.value(fields.format, worldDefinition.shape.format);
  const world: World = {
    title: form.line(fields.title) ?? "",
    start: form.reference(fields.start, rooms, "room") ?? "",
    danger: form.value(fields.danger, worldDefinition.shape.danger) ?? DEFAULT_DANGER,
    deaths: readDeaths(form.list(fields.deaths), form),
    items: [...items.values()].map((entry) => readItem(entry, context)),
    rooms: [...rooms.values()].map((entry) => readRoom(entry, context)),
  };
  const lineOf = (part: object): number => context.lines.get(part) ?? fields.rooms?.line ?? 1;

  const problems = byLine(form.problems);
  return form.isLayoutKnown ? { problems, draft: { world, lineOf } } : { problems };
}

/** A newer format's keys would each be reported as unknown, so this is all that is said of it. */
function newerFormat(tree: Tree): Problem | undefined {
  const format = tree.kind === "map" ? tree.entries.find(({ key }) => key === "format") : undefined;
  if (format?.value.kind !== "text" || !(Number(format.value.text) > WORLD_FORMAT)) return undefined;

  const message = `This is format ${quote(format.value.text)}, and this Parlor reads ${WORLD_FORMAT}. Upgrade Parlor.`;
  return error("newer_format", format.line, message);
}

function pastLimit(ids: Ids, limit: number, plural: string): Problem | undefined {
  const extra = [...ids.values()][limit];
  const message = `A world is limited to ${limit} ${plural}, and this has ${ids.size}. Remove some.`;
  return extra && error("limit_exceeded", extra.line, message);
}

function readDeaths(entries: Entry[], form: Form): string[] {
  return entries.flatMap((entry, index) => {
    const text = form.prose(entry) ?? "";
    const first = entries[0]?.value;
    const isCapitalised = first?.kind === "text" && /^\p{Lu}/u.test(first.text);
    if (isCapitalised && entries[index - 1]?.line === entry.line && /^\p{Ll}/u.test(text)) {
      form.warn(
        "text_cut_short",
        entry.line,
        `A comma makes ${quote(text)} a death of its own. Put each in quotes.`,
      );
    }
    return text || [];
  });
}

function readItem(entry: Entry, { form, lines }: Context): World["items"][number] {
  const fields = form.fields(entry, itemDefinition, `The item ${quote(entry.key)}`);
  const item = { id: entry.key, name: form.line(fields.name) ?? entry.key };
  lines.set(item, entry.line);
  return item;
}

function readRoom(entry: Entry, context: Context): Room {
  const { form, items, lines } = context;
  const fields = form.fields(entry, roomDefinition, `The room ${quote(entry.key)}`);

  const room: Room = {
    id: entry.key,
    name: form.line(fields.name) ?? entry.key,
    text: form.prose(fields.text) ?? "",
    again: form.prose(fields.again),
    finds: [...new Set(form.list(fields.finds).flatMap((item) => form.reference(item, items, "item") ?? []))],
    danger: form.value(fields.danger, roomDefinition.shape.danger),
    exits: readExits(form.list(fields.exits), context),
    ending: form.value(fields.ending, roomDefinition.shape.ending),
  };
  lines.set(room, entry.line);
  return room;
}

function readExits(entries: Entry[], context: Context): Exit[] {
  const exits = new Map<string, Exit>();
  for (const entry of entries) {
    const exit = readExit(entry, context);
    if (!exit) continue;

    if (exits.has(exit.to)) {
      const message = `This room already has an exit to ${quote(exit.to)}. Keep one.`;
      context.form.report("duplicate_exit", entry.line, message);
    }
    exits.set(exit.to, exit);
    context.lines.set(exit, entry.line);
  }
  return [...exits.values()];
}

function readExit(entry: Entry, { form, rooms, items }: Context): Exit | undefined {
  const fields = entry.value.kind === "map" ? form.fields(entry, exitDefinition, "An exit") : { to: entry };
  const refuse = (message: string): undefined => form.report("invalid_exit", entry.line, message);

  if (fields.locked && fields.otherwise) refuse("An exit cannot have both locked and otherwise. Keep one.");
  else if ((fields.locked || fields.otherwise) && !fields.needs) {
    refuse(`An exit with ${fields.locked ? "locked" : "otherwise"} must need an item. Add "needs: ITEM".`);
  }

  const to = form.reference(fields.to, rooms, "room");
  const lock = {
    needs: form.reference(fields.needs, items, "item"),
    locked: form.prose(fields.locked),
    otherwise: form.reference(fields.otherwise, rooms, "room"),
  };
  return to === undefined ? undefined : { to, ...lock };
}
