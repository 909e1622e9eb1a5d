import * as z from "zod/mini";
import { ENDINGS, FACES } from "./world/world.ts";

const id = z.string();
const roll = z.int().check(z.minimum(1), z.maximum(FACES));

export const castleEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("welcomed") }),
  // `door` is the exit chosen, which is not `room` when the move went to its `otherwise`.
  z.object({ type: z.literal("moved"), door: id, roll }),
  z.object({ type: z.literal("arrived"), room: id, again: z.boolean() }),
  z.object({ type: z.literal("found"), item: id }),
  z.object({ type: z.literal("barred"), room: id, door: id }),
  z.object({ type: z.literal("looked"), room: id, again: z.boolean() }),
  z.object({ type: z.literal("listed"), items: z.array(id) }),
  z.object({
    type: z.literal("mapped"),
    room: id,
    visited: z.array(id),
    locked: z.array(z.object({ room: id, door: id })),
  }),
  // `death` is a place in the world's `deaths`, or null if it has none.
  z.object({ type: z.literal("died"), death: z.nullable(z.int().check(z.minimum(0))) }),
  z.object({
    type: z.literal("ended"),
    result: z.enum([...ENDINGS, "death", "quit"]),
    room: id,
    moves: z.int(),
  }),
]);

export type CastleEvent = z.infer<typeof castleEventSchema>;
