// A world file's text to a world. These are the checks of form; nothing here searches.

import { KIB } from "../../../limits.ts";
import { fail, ok, type Result } from "../../../result.ts";
import { exceedsBytes } from "../../../text/bytes.ts";
import { quote } from "../../../text/printable.ts";
import { counted } from "../../../text/wording.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { hiddenItemDefinition, itemDefinition, WORLD_FORMAT, worldDefinition } from "./definition.ts";
import { type Ids, readIds, readReference } from "./ids.ts";
import { byLine, type CheckerProblem, error, isError, Unreadable } from "./problems.ts";
import { type Context, readRoom } from "./read-room.ts";
import { Form } from "./reader.ts";
import { type Attempt, explainBySlip } from "./repairs.ts";
import { DEFAULT_DANGER, type Item, type World } from "./world.ts";
import { type Entry, parseTree, type Tree } from "./yaml-tree.ts";

/** The world as its author meant it, with any slips of spelling put right. */
export interface Draft {
  world: World;
  /** The line of a room, item, exit, action or variant, or of one of its keys. The world's is that of `rooms`. */
  lineOf(part: object, key?: string): number;
}

interface Reading {
  problems: CheckerProblem[];
  /** Absent when a problem leaves the layout in doubt. */
  draft?: Draft;
}

/** The world, or its first problem. */
export function parseWorld(text: string): Result<World> {
  const { problems: all, draft } = readWorld(text);
  const problems = all.filter(isError);
  if (draft && problems.length === 0) return ok(draft.world);

  const { code, line, message } = problems[0] as CheckerProblem;
  const rest = problems.length - 1;
  const more = rest > 0 ? ` Run \`parlor castle check\` to see ${counted(rest, "more problem")}.` : "";
  return fail(code === "limit_exceeded" ? code : "invalid_world", `Line ${line}: ${message}${more}`, {
    line,
  });
}

export function readWorld(text: string): Reading {
  if (exceedsBytes(text, WORLD_LIMITS.bytes)) {
    const message = `A world file is limited to ${WORLD_LIMITS.bytes / KIB} KiB. Shorten it.`;
    return { problems: [error("limit_exceeded", 1, message)] };
  }

  const source = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const reading = readSource(source);
  const problems = explainBySlip(source, reading, readSource);
  return problems ? { problems } : reading;
}

function readSource(source: string): Reading & Attempt {
  let form: Form | undefined;
  try {
    const tree = parseTree(source);
    form = new Form(formatOf(tree) === 1);
    const draft = readDraft(tree, form);
    return {
      problems: byLine(form.problems),
      symptom: byLine(form.symptoms)[0],
      ...(form.isLayoutKnown && { draft }),
    };
  } catch (thrown) {
    if (!(thrown instanceof Unreadable)) throw thrown;
    const { problem, isSymptom } = thrown;
    return {
      problems: [...byLine(form?.problems ?? []), problem],
      symptom: isSymptom ? problem : undefined,
      isCutShort: true,
    };
  }
}

function readDraft(tree: Tree, form: Form): Draft {
  const fields = form.fields({ line: 1, value: tree }, worldDefinition, "The world");
  const rooms = readIds(form, fields.rooms, "room");
  const items = readIds(form, fields.items, "item");
  limit(rooms, WORLD_LIMITS.rooms, "rooms", "Remove some.");
  limit(items, WORLD_LIMITS.items, "items", "Remove some.");
  if (form.isFormat1) {
    limit(items, WORLD_LIMITS.itemsInFormat1, "items in format 1", 'Raise the format: write "format: 2".');
  }

  const context: Context = { form, rooms, items, sources: new Map() };
  form.value(fields.format, worldDefinition.shape.format);
  const world: World = {
    title: form.line(fields.title) ?? "",
    start: readReference(form, fields.start, rooms, "room") ?? "",
    danger: form.value(fields.danger, worldDefinition.shape.danger) ?? DEFAULT_DANGER,
    deaths: readDeaths(form.list(fields.deaths), form),
    items: [...items.values()].map((entry) => readItem(entry, context)),
    rooms: [...rooms.values()].map((entry) => readRoom(entry, context)),
  };
  context.sources.set(world, { line: fields.rooms?.line ?? 1, fields });

  function lineOf(part: object, key = ""): number {
    const source = context.sources.get(part);
    return source?.fields[key]?.line ?? source?.line ?? 1;
  }
  return { world, lineOf };
}

/** A newer format's keys would each be reported as unknown, so reading stops at its number. */
function formatOf(tree: Tree): number | undefined {
  const entry = tree.kind === "map" ? tree.entries.find(({ key }) => key === "format") : undefined;
  if (entry?.value.kind !== "text") return undefined;

  const format = Number(entry.value.text);
  if (!(format > WORLD_FORMAT)) return format;

  const message = `This is format ${quote(entry.value.text)}, and this Parlor reads up to ${WORLD_FORMAT}. Upgrade Parlor.`;
  throw new Unreadable("newer_format", entry.line, message);
}

function limit(ids: Ids, most: number, things: string, fix: string): void {
  const extra = [...ids.values()][most];
  const message = `A world is limited to ${most} ${things}, and this has ${ids.size}. ${fix}`;
  if (extra) throw new Unreadable("limit_exceeded", extra.line, message);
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

function readItem(entry: Entry, { form, sources }: Context): Item {
  const { value } = entry;
  const hidden = form.flag(
    value.kind === "map" ? value.entries.find(({ key }) => key === "hidden") : undefined,
  );
  const fields = form.fields(
    entry,
    hidden ? hiddenItemDefinition : itemDefinition,
    `The item ${quote(entry.key)}`,
  );

  const item = { id: entry.key, name: form.line(fields.name) ?? entry.key, hidden };
  sources.set(item, { line: entry.line, fields });
  return item;
}
