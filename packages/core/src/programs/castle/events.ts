import * as z from "zod/mini";
import type { EventOf } from "../../authoring.ts";
import { ENDINGS, FACES } from "./world/world.ts";

const id = z.string();
const index = z.int().check(z.minimum(0));
const roll = z.int().check(z.minimum(1), z.maximum(FACES));

/** `variant` is the index of the text that was read, if the room has several. */
const visit = { room: id, again: z.boolean(), variant: z.optional(index) };

// Version 2 added types and optional fields, so version 1's events need no upgrade.
export const events = {
  welcomed: {},
  // The `route` option was walked. `items` are those that the player can see, as in `found` and `spent`.
  retraced: { moves: z.int(), items: z.array(id) },
  // `door` is the exit chosen, which is not `room` when the move went to its `otherwise`.
  moved: { door: id, roll },
  arrived: visit,
  acted: { room: id, action: id },
  found: { item: id },
  spent: { item: id },
  barred: { room: id, door: id },
  looked: visit,
  listed: { items: z.array(id) },
  // `held` is an ItemSet, which decides which hidden exits are shown.
  mapped: {
    room: id,
    visited: z.array(id),
    locked: z.array(z.object({ room: id, door: id })),
    held: z.optional(index),
  },
  // `death` is an index into the world's `deaths`, or null if it has none.
  died: { death: z.nullable(index) },
  ended: {
    result: z.enum([...ENDINGS, "death", "quit"]),
    room: id,
    moves: z.int(),
  },
};

export type CastleEvent = EventOf<typeof events>;
export type CastleEventOf<Type extends CastleEvent["type"]> = Extract<CastleEvent, { type: Type }>;
