// A validated world: what play runs on, and what a save keeps. Rooms and items are lists rather than
// objects keyed by id, so that an id such as `__proto__` is as good as any other.

import * as z from "zod/mini";
import { WORLD_LIMITS } from "../limits.ts";

export const ENDINGS = ["treasure", "exit", "doom"] as const;
export type Ending = (typeof ENDINGS)[number];

export const DEFAULT_DANGER = 2;

/** The die that every move rolls. A danger is the number of its faces that kill. */
export const FACES = 100;

const danger = z.int().check(z.minimum(0), z.maximum(FACES));

const exitSchema = z.object({
  to: z.string(),
  needs: z.optional(z.string()),
  locked: z.optional(z.string()),
  otherwise: z.optional(z.string()),
});

const roomSchema = z.object({
  id: z.string(),
  name: z.string(),
  text: z.string(),
  again: z.optional(z.string()),
  finds: z.array(z.string()),
  danger: z.optional(danger),
  exits: z.array(exitSchema),
  ending: z.optional(z.enum(ENDINGS)),
});

const shapeSchema = z.object({
  title: z.string(),
  start: z.string(),
  danger,
  deaths: z.array(z.string()),
  items: z.array(z.object({ id: z.string(), name: z.string() })).check(z.maxLength(WORLD_LIMITS.items)),
  rooms: z.array(roomSchema).check(z.maxLength(WORLD_LIMITS.rooms)),
});

export type Exit = z.infer<typeof exitSchema>;
export type Room = z.infer<typeof roomSchema>;
export type World = z.infer<typeof shapeSchema>;

export const worldSchema = shapeSchema.check(z.refine(namesOnlyWhatItHas));

function namesOnlyWhatItHas(world: World): boolean {
  const rooms = new Set(world.rooms.map(({ id }) => id));
  const items = new Set(world.items.map(({ id }) => id));
  const isSound = ({ to, needs, otherwise = to }: Exit): boolean =>
    rooms.has(to) && rooms.has(otherwise) && (needs === undefined || items.has(needs));

  return (
    rooms.size === world.rooms.length &&
    rooms.has(world.start) &&
    world.rooms.every(({ finds, exits }) => finds.every((item) => items.has(item)) && exits.every(isSound))
  );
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

export function itemName(world: World, id: string): string {
  return world.items.find((item) => item.id === id)?.name ?? id;
}

/** The exits that can be taken. An ending has none, whatever its file lists. */
export function exitsOf(room: Room): readonly Exit[] {
  return room.ending ? [] : room.exits;
}

/** Where an exit takes someone who carries these items, or undefined if it is locked to them. */
export function destination({ to, needs, otherwise }: Exit, items: readonly string[]): string | undefined {
  return needs === undefined || items.includes(needs) ? to : otherwise;
}

/** The percent chance of dying on a move into a room. */
export function dangerOf(world: World, room: Room): number {
  return room.danger ?? world.danger;
}
