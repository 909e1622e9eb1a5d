// A validated world: what play runs on, and what a save keeps. Rooms and items are lists rather than
// objects keyed by id, so that an id such as `__proto__` is as good as any other. Whatever format 2 added
// is optional, so the world in an older save is still a world.

import * as z from "zod/mini";
import { WORLD_LIMITS } from "../limits.ts";

export const ENDINGS = ["treasure", "exit", "doom"] as const;
export type Ending = (typeof ENDINGS)[number];

export const DEFAULT_DANGER = 2;

/** The number of faces on the die that every move rolls. A danger is how many of them kill. */
export const FACES = 100;

const danger = z.int().check(z.minimum(0), z.maximum(FACES));
const text = z.optional(z.string());
const itemIds = z.optional(z.array(z.string()));

const variantSchema = z.object({ if: itemIds, unless: itemIds, text: z.string() });
const proseSchema = z.union([z.string(), z.array(variantSchema).check(z.minLength(1))]);

/** Older saves hold one id for `needs`. Read it through `needsOf`. */
const needs = z.optional(z.union([z.string(), z.array(z.string())]));
const terms = { needs, spends: itemIds, gives: itemIds };

const exitSchema = z.object({
  to: z.string(),
  label: text,
  ...terms,
  locked: text,
  otherwise: text,
  hidden: z.optional(z.boolean()),
});

const actionSchema = z.object({ id: z.string(), label: z.string(), ...terms, text });

const roomSchema = z.object({
  id: z.string(),
  name: z.string(),
  text: proseSchema,
  again: z.optional(proseSchema),
  finds: z.array(z.string()),
  danger: z.optional(danger),
  exits: z.array(exitSchema),
  actions: z.optional(z.array(actionSchema)),
  ending: z.optional(z.enum(ENDINGS)),
  closing: text,
});

const itemSchema = z.object({ id: z.string(), name: z.string(), hidden: z.optional(z.boolean()) });

const shapeSchema = z.object({
  title: z.string(),
  start: z.string(),
  danger,
  deaths: z.array(z.string()),
  items: z.array(itemSchema).check(z.maxLength(WORLD_LIMITS.items)),
  rooms: z.array(roomSchema).check(z.maxLength(WORLD_LIMITS.rooms)),
});

export type Variant = z.infer<typeof variantSchema>;
/** One text, or several with conditions, of which the first that fits is read. */
export type Prose = z.infer<typeof proseSchema>;
export type Exit = z.infer<typeof exitSchema>;
export type Action = z.infer<typeof actionSchema>;
export type Room = z.infer<typeof roomSchema>;
export type Item = z.infer<typeof itemSchema>;
export type World = z.infer<typeof shapeSchema>;

export const worldSchema = shapeSchema.check(z.refine(namesOnlyWhatItHas));

function namesOnlyWhatItHas(world: World): boolean {
  const rooms = new Set(world.rooms.map(({ id }) => id));
  const items = new Set(world.items.map(({ id }) => id));
  const isSound = (room: Room): boolean =>
    room.exits.every(({ to, otherwise = to }) => rooms.has(to) && rooms.has(otherwise)) &&
    [...itemsTestedIn(room), ...itemsGainedIn(room)].every((item) => items.has(item));

  return rooms.size === world.rooms.length && rooms.has(world.start) && world.rooms.every(isSound);
}

const indexes = new WeakMap<World, Map<string, Room>>();

export function findRoom(world: World, id: string): Room | undefined {
  let index = indexes.get(world);
  if (!index) {
    index = new Map(world.rooms.map((room) => [room.id, room]));
    indexes.set(world, index);
  }
  return index.get(id);
}

/** The room for an id that came from the world itself, or from a checked event. */
export function roomOf(world: World, id: string): Room {
  return findRoom(world, id) as Room;
}

export function itemOf(world: World, id: string): Item {
  return world.items.find((item) => item.id === id) as Item;
}

/** The exits that can be taken. An ending has none, whatever its file lists. */
export function exitsOf(room: Room): readonly Exit[] {
  return room.ending ? [] : room.exits;
}

export function actionsOf(room: Room): readonly Action[] {
  return room.ending ? [] : (room.actions ?? []);
}

/** Every item that an exit or an action needs, which includes those that it spends. */
export function needsOf({ needs = [], spends = [] }: Exit | Action): string[] {
  return [...new Set(spends.concat(needs))];
}

export function variantsOf(prose: Prose): readonly Variant[] {
  return typeof prose === "string" ? [{ text: prose }] : prose;
}

/** The items on which a room's exits, actions or texts depend. */
export function itemsTestedIn(room: Room): string[] {
  const variants = [room.text, room.again ?? []].flatMap(variantsOf);
  return [
    ...[...exitsOf(room), ...actionsOf(room)].flatMap(needsOf),
    ...variants.flatMap((variant) => [...(variant.if ?? []), ...(variant.unless ?? [])]),
  ];
}

/** The items that a room gives: on arriving, or through its exits and actions. */
function itemsGainedIn(room: Room): string[] {
  return [...room.finds, ...[...exitsOf(room), ...actionsOf(room)].flatMap(({ gives }) => gives ?? [])];
}

/** The percent chance of dying on a move into a room. */
export function dangerOf(world: World, room: Room): number {
  return room.danger ?? world.danger;
}
