import { quote } from "../../../authoring.ts";
import { fold } from "../words.ts";
import { actionDefinition, exitDefinition, roomDefinition, variantDefinition } from "./definition.ts";
import { type Ids, readIds, readItemIds, readReference } from "./ids.ts";
import type { Fields, WorldReader } from "./reader.ts";
import type { Action, Exit, Prose, Room, Variant } from "./world.ts";
import type { Entry } from "./yaml-tree.ts";

export interface Context {
  reader: WorldReader;
  rooms: Ids;
  items: Ids;
  /** Where in the file each part of the world was written. */
  sources: Map<object, { line: number; fields: Partial<Record<string, Entry>> }>;
}

/** The keys that say what happens to a player who lacks an exit's items. An exit may have only one. */
const BARRIERS = ["locked", "otherwise", "hidden"] as const;

export function readRoom(entry: Entry, context: Context): Room {
  const { reader, items, sources } = context;
  const fields = reader.fields(entry, roomDefinition, `The room ${quote(entry.key)}`);
  const exits = readExits(reader.list(fields.exits), context);

  const room: Room = {
    id: entry.key,
    name: reader.line(fields.name) ?? "",
    text: readProse(fields.text, context) ?? "",
    again: readProse(fields.again, context),
    finds: readItemIds(reader, fields.finds, items) ?? [],
    danger: reader.value(fields.danger, roomDefinition.shape.danger),
    exits,
    actions: fields.actions && readActions(fields.actions, exits, context),
    ending: reader.value(fields.ending, roomDefinition.shape.ending),
    closing: reader.prose(fields.closing),
  };
  sources.set(room, { line: entry.line, fields });
  return room;
}

function readProse(entry: Entry | undefined, context: Context): Prose | undefined {
  const { reader } = context;
  const members = reader.list(entry);
  // "text: [Sighs]" is a text that needs quotes, and not a list of them.
  if (entry?.value.kind !== "list" || !members.some(({ value }) => value.kind === "map"))
    return reader.prose(entry);

  reader.requireFormat2(entry.line, `A list under ${entry.key}`);
  const variants = members.map((member) => readVariant(member, context));
  const last = variants.at(-1);
  if (last?.if || last?.unless) {
    const message = 'The last text of a list is for when no other fits. Add "- text: …" after this one.';
    reader.report("missing_key", members.at(-1)?.line ?? entry.line, message, { harmless: true });
  }
  return variants;
}

function readVariant(entry: Entry, { reader, items, sources }: Context): Variant {
  const fields =
    entry.value.kind === "map" ? reader.fields(entry, variantDefinition, "A text") : { text: entry };
  const variant = {
    if: readItemIds(reader, fields.if, items),
    unless: readItemIds(reader, fields.unless, items),
    text: reader.prose(fields.text) ?? "",
  };
  sources.set(variant, { line: entry.line, fields });
  return variant;
}

function readExits(entries: Entry[], context: Context): Exit[] {
  const exits = new Map<string, Exit>();
  for (const entry of entries) {
    const exit = readExit(entry, context);
    if (!exit) continue;

    if (exits.has(exit.to)) {
      const message = `This room already has an exit to ${quote(exit.to)}. Keep one.`;
      context.reader.report("duplicate_exit", entry.line, message);
    }
    exits.set(exit.to, exit);
  }
  return [...exits.values()];
}

function readExit(entry: Entry, context: Context): Exit | undefined {
  const { reader, rooms, sources } = context;
  const fields = entry.value.kind === "map" ? reader.fields(entry, exitDefinition, "An exit") : { to: entry };
  const refuse = (message: string): undefined => reader.report("invalid_exit", entry.line, message);
  if (fields.needs?.value.kind === "list") reader.requireFormat2(fields.needs.line, "A list under needs");

  const to = readReference(reader, fields.to, rooms, "room");
  const rest = {
    label: reader.line(fields.label),
    ...readTerms(fields, context),
    locked: reader.prose(fields.locked),
    otherwise: readReference(reader, fields.otherwise, rooms, "room"),
    hidden: reader.flag(fields.hidden),
  };

  const [barrier, second] = BARRIERS.filter((key) => (key === "hidden" ? rest.hidden : fields[key]));
  if (second) refuse(`An exit cannot have both ${barrier} and ${second}. Keep one.`);
  else if (barrier && !fields.needs && !fields.spends) {
    refuse(`An exit with ${barrier} must need an item. Add "needs: ITEM".`);
  }
  if (to === undefined) return undefined;

  const exit = { to, ...rest };
  sources.set(exit, { line: entry.line, fields });
  return exit;
}

function readActions(entry: Entry, exits: Exit[], context: Context): Action[] {
  const { reader, sources } = context;
  const taken = new Set(exits.map(({ to }) => fold(to)));

  return [...readIds(reader, entry, "action").values()].map((member) => {
    const { key: id, line } = member;
    if (taken.has(fold(id))) {
      reader.report(
        "duplicate_id",
        line,
        `This room has an exit to ${quote(id)}. Give the action another id.`,
      );
    }

    const fields = reader.fields(member, actionDefinition, `The action ${quote(id)}`);
    const label = reader.line(fields.label) ?? "";
    const action = { id, label, ...readTerms(fields, context), text: reader.prose(fields.text) };
    sources.set(action, { line, fields });
    return action;
  });
}

function readTerms(
  { needs, spends, gives }: Fields<typeof actionDefinition>,
  { reader, items }: Context,
): Pick<Action, "needs" | "spends" | "gives"> {
  return {
    needs: readItemIds(reader, needs, items),
    spends: readItemIds(reader, spends, items),
    gives: readItemIds(reader, gives, items),
  };
}
