import * as z from "zod/mini";
import type { EventOf } from "../../authoring.ts";
import { ENDINGS, FACES } from "./world/world.ts";

const id = z.string();
const roll = z.int().check(z.minimum(1), z.maximum(FACES));

export const events = {
  welcomed: {},
  // `door` is the exit chosen, which is not `room` when the move went to its `otherwise`.
  moved: { door: id, roll },
  arrived: { room: id, again: z.boolean() },
  found: { item: id },
  barred: { room: id, door: id },
  looked: { room: id, again: z.boolean() },
  listed: { items: z.array(id) },
  mapped: {
    room: id,
    visited: z.array(id),
    locked: z.array(z.object({ room: id, door: id })),
  },
  // `death` is a place in the world's `deaths`, or null if it has none.
  died: { death: z.nullable(z.int().check(z.minimum(0))) },
  ended: {
    result: z.enum([...ENDINGS, "death", "quit"]),
    room: id,
    moves: z.int(),
  },
};

export type CastleEvent = EventOf<typeof events>;
