// Parses and validates a world file. The checks that need a search are in ../authoring.

import { counted, fail, ok, quote, type Result } from "../../../authoring.ts";
import { KIB } from "../../../limits.ts";
import { exceedsBytes } from "../../../text/bytes.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { hiddenItemDefinition, itemDefinition, WORLD_FORMAT, worldDefinition } from "./definition.ts";
import { type Ids, readIds, readReference } from "./ids.ts";
import {
  byLine,
  type CheckerProblem,
  error,
  FatalProblem,
  isError,
  type LocatedProblem,
} from "./problems.ts";
import { type Context, readRoom } from "./read-room.ts";
import { WorldReader } from "./reader.ts";
import { explainByRepair, type ParseOutcome } from "./repairs.ts";
import { DEFAULT_DANGER, type Item, type World } from "./world.ts";
import { type Entry, parseTree, type Tree } from "./yaml-tree.ts";

/** A world with any misspelt keys and ids corrected. */
export interface ParsedWorld {
  world: World;
  /** The line of a room, item, exit, action or variant, or of one of its keys. The world's is that of `rooms`. */
  lineOf(part: object, key?: string): number;
}

interface ReadResult {
  problems: LocatedProblem[];
  /** Undefined if a problem makes the rooms and exits uncertain. */
  parsedWorld?: ParsedWorld;
}

/** The world, or its first problem. */
export function parseWorld(text: string): Result<World> {
  const { problems: all, parsedWorld } = readWorld(text);
  const problems = all.filter(isError);
  if (parsedWorld && problems.length === 0) return ok(parsedWorld.world);

  const { code, line, message } = problems[0] as CheckerProblem;
  const rest = problems.length - 1;
  const more = rest > 0 ? ` Run \`parlor castle check\` to see ${counted(rest, "more problem")}.` : "";
  return fail(code === "limit_exceeded" ? code : "invalid_world", `Line ${line}: ${message}${more}`, {
    line,
  });
}

export function readWorld(text: string): ReadResult {
  if (exceedsBytes(text, WORLD_LIMITS.bytes)) {
    const message = `A world file is limited to ${WORLD_LIMITS.bytes / KIB} KiB. Shorten it.`;
    return { problems: [error("limit_exceeded", 1, message)] };
  }

  const source = normalizeSource(text);
  const reading = readSource(source);
  const problems = explainByRepair(source, reading, readSource);
  return problems ? { problems } : reading;
}

/** Removes a byte-order mark, and ends every line with a line feed. */
export function normalizeSource(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

function readSource(source: string): ReadResult & ParseOutcome {
  let reader: WorldReader | undefined;
  try {
    const tree = parseTree(source);
    reader = new WorldReader(formatOf(tree) === 1);
    const parsedWorld = readParsedWorld(tree, reader);
    return {
      problems: byLine(reader.problems),
      symptom: byLine(reader.symptoms)[0],
      ...(reader.isLayoutKnown && { parsedWorld }),
    };
  } catch (thrown) {
    if (!(thrown instanceof FatalProblem)) throw thrown;
    const { problem, isSymptom } = thrown;
    return {
      problems: [...byLine(reader?.problems ?? []), problem],
      symptom: isSymptom ? problem : undefined,
      isCutShort: true,
    };
  }
}

function readParsedWorld(tree: Tree, reader: WorldReader): ParsedWorld {
  const fields = reader.fields({ line: 1, value: tree }, worldDefinition, "The world");
  const rooms = readIds(reader, fields.rooms, "room");
  const items = readIds(reader, fields.items, "item");
  limit(rooms, WORLD_LIMITS.rooms, "rooms", "Remove some.");
  limit(items, WORLD_LIMITS.items, "items", "Remove some.");
  if (reader.isFormat1) {
    limit(items, WORLD_LIMITS.itemsInFormat1, "items in format 1", 'Raise the format: write "format: 2".');
  }

  const context: Context = { reader, rooms, items, sources: new Map() };
  reader.value(fields.format, worldDefinition.shape.format);
  const world: World = {
    title: reader.line(fields.title) ?? "",
    start: readReference(reader, fields.start, rooms, "room") ?? "",
    danger: reader.value(fields.danger, worldDefinition.shape.danger) ?? DEFAULT_DANGER,
    deaths: readDeaths(reader.list(fields.deaths), reader),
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
  throw new FatalProblem("newer_format", entry.line, message);
}

function limit(ids: Ids, most: number, things: string, fix: string): void {
  const extra = [...ids.values()][most];
  const message = `A world is limited to ${most} ${things}, and this has ${ids.size}. ${fix}`;
  if (extra) throw new FatalProblem("limit_exceeded", extra.line, message);
}

function readDeaths(entries: Entry[], reader: WorldReader): string[] {
  return entries.map((entry, index) => {
    const text = reader.prose(entry) ?? "";
    const first = entries[0]?.value;
    const isCapitalised = first?.kind === "text" && /^\p{Lu}/u.test(first.text);
    const isSplit =
      entry.value.kind === "text" && entry.value.isUnquoted && entries[index - 1]?.line === entry.line;
    if (isCapitalised && isSplit && /^\p{Ll}/u.test(text)) {
      reader.reportCutShort(
        entry.line,
        `A comma makes ${quote(text)} a death of its own. Give each death a line of its own, after a dash.`,
      );
    }
    return text;
  });
}

function readItem(entry: Entry, { reader, sources }: Context): Item {
  const { value } = entry;
  const hidden = reader.flag(
    value.kind === "map" ? value.entries.find(({ key }) => key === "hidden") : undefined,
  );
  const fields = reader.fields(
    entry,
    hidden ? hiddenItemDefinition : itemDefinition,
    `The item ${quote(entry.key)}`,
  );

  const item = { id: entry.key, name: reader.line(fields.name) ?? (hidden ? entry.key : ""), hidden };
  sources.set(item, { line: entry.line, fields });
  return item;
}
