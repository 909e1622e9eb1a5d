import { quote } from "../../../text/printable.ts";
import { fold } from "../words.ts";
import { actionDefinition, exitDefinition, roomDefinition, variantDefinition } from "./definition.ts";
import { type Ids, readIds, readItemIds, readReference } from "./ids.ts";
import type { Fields, Form } from "./reader.ts";
import type { Action, Exit, Prose, Room, Variant } from "./world.ts";
import type { Entry } from "./yaml-tree.ts";

export interface Context {
  form: Form;
  rooms: Ids;
  items: Ids;
  /** Where in the file each part of the world was written. */
  sources: Map<object, { line: number; fields: Partial<Record<string, Entry>> }>;
}

/** What an exit may do to a player who lacks its items. It does one at most. */
const BARRIERS = ["locked", "otherwise", "hidden"] as const;

export function readRoom(entry: Entry, context: Context): Room {
  const { form, items, sources } = context;
  const fields = form.fields(entry, roomDefinition, `The room ${quote(entry.key)}`);
  const exits = readExits(form.list(fields.exits), context);

  const room: Room = {
    id: entry.key,
    name: form.line(fields.name) ?? entry.key,
    text: readProse(fields.text, context) ?? "",
    again: readProse(fields.again, context),
    finds: readItemIds(form, fields.finds, items) ?? [],
    danger: form.value(fields.danger, roomDefinition.shape.danger),
    exits,
    actions: fields.actions && readActions(fields.actions, exits, context),
    ending: form.value(fields.ending, roomDefinition.shape.ending),
    closing: form.prose(fields.closing),
  };
  sources.set(room, { line: entry.line, fields });
  return room;
}

function readProse(entry: Entry | undefined, context: Context): Prose | undefined {
  const { form } = context;
  const members = form.list(entry);
  // "text: [Sighs]" is a text that needs quotes, and not a list of them.
  if (entry?.value.kind !== "list" || !members.some(({ value }) => value.kind === "map"))
    return form.prose(entry);

  form.requireFormat2(entry.line, `A list under ${entry.key}`);
  const variants = members.map((member) => readVariant(member, context));
  const last = variants.at(-1);
  if (last?.if || last?.unless) {
    const message = 'The last text of a list is for when no other fits. Add "- text: …" after this one.';
    form.report("missing_key", members.at(-1)?.line ?? entry.line, message, { harmless: true });
  }
  return variants;
}

function readVariant(entry: Entry, { form, items, sources }: Context): Variant {
  const fields =
    entry.value.kind === "map" ? form.fields(entry, variantDefinition, "A text") : { text: entry };
  const variant = {
    if: readItemIds(form, fields.if, items),
    unless: readItemIds(form, fields.unless, items),
    text: form.prose(fields.text) ?? "",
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
      context.form.report("duplicate_exit", entry.line, message);
    }
    exits.set(exit.to, exit);
  }
  return [...exits.values()];
}

function readExit(entry: Entry, context: Context): Exit | undefined {
  const { form, rooms, sources } = context;
  const fields = entry.value.kind === "map" ? form.fields(entry, exitDefinition, "An exit") : { to: entry };
  const refuse = (message: string): undefined => form.report("invalid_exit", entry.line, message);
  if (fields.needs?.value.kind === "list") form.requireFormat2(fields.needs.line, "A list under needs");

  const to = readReference(form, fields.to, rooms, "room");
  const rest = {
    label: form.line(fields.label),
    ...readTerms(fields, context),
    locked: form.prose(fields.locked),
    otherwise: readReference(form, fields.otherwise, rooms, "room"),
    hidden: form.flag(fields.hidden),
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
  const { form, sources } = context;
  const taken = new Set(exits.map(({ to }) => fold(to)));

  return [...readIds(form, entry, "action").values()].map((member) => {
    const { key: id, line } = member;
    if (taken.has(fold(id))) {
      form.report("duplicate_id", line, `This room has an exit to ${quote(id)}. Give the action another id.`);
    }

    const fields = form.fields(member, actionDefinition, `The action ${quote(id)}`);
    const label = form.line(fields.label) ?? id;
    const action = { id, label, ...readTerms(fields, context), text: form.prose(fields.text) };
    sources.set(action, { line, fields });
    return action;
  });
}

function readTerms(
  { needs, spends, gives }: Fields<typeof actionDefinition>,
  { form, items }: Context,
): Pick<Action, "needs" | "spends" | "gives"> {
  return {
    needs: readItemIds(form, needs, items),
    spends: readItemIds(form, spends, items),
    gives: readItemIds(form, gives, items),
  };
}
