// The world file, defined once. The reader takes its keys, ranges and messages from here, and so does
// the JSON Schema. Each message follows a key's name, as in "danger must be …".

import * as z from "zod/mini";
import { listed } from "../../../text/wording.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { DEFAULT_DANGER, ENDINGS, FACES } from "./world.ts";

export const WORLD_FORMAT = 1;

function text(description: string): z.ZodMiniString<string> {
  return z.string("must be text").check(z.minLength(1), z.describe(description));
}

/** A list, whose brackets may be left out when it has one member. */
function some<Member extends z.ZodMiniType>(
  member: Member,
  description: string,
): z.ZodMiniOptional<z.ZodMiniUnion<readonly [Member, z.ZodMiniArray<Member>]>> {
  return z.optional(z.union([member, z.array(member)]).check(z.describe(description)));
}

export const exitDefinition = z.strictObject({
  to: text("The id of the room that the exit leads to"),
  needs: z.optional(text("The id of the item that opens it")),
  locked: z.optional(text("What a player without the item reads")),
  otherwise: z.optional(
    text("In place of `locked`: the id of the room where a player without the item ends up"),
  ),
});

export const roomDefinition = z.strictObject({
  name: text("The name on the doors that lead here"),
  text: text("What the player reads on arriving"),
  again: z.optional(text("What the player reads on later visits")),
  finds: some(text("An item's id"), "The items picked up on arriving"),
  danger: z.optional(percent("The percent chance of death on a move into this room")),
  exits: some(z.union([text("A room's id"), exitDefinition]), "The ways out"),
  ending: z.optional(
    z.enum(ENDINGS, `must be ${listed(ENDINGS, "or")}`).check(z.describe("Arriving here ends the game")),
  ),
});

export const itemDefinition = z.strictObject({ name: text("As it reads after “You take”") });

export const worldDefinition = z.strictObject({
  format: z.literal(WORLD_FORMAT, `must be ${WORLD_FORMAT}`).check(z.describe("The file format's version")),
  title: text("The castle's title"),
  start: text("The id of the first room"),
  danger: z.optional(percent(`The percent chance of death on each move: ${DEFAULT_DANGER} unless given`)),
  deaths: some(text("A way to die"), "What the player may read on a sudden death"),
  items: z.optional(
    z
      .record(z.string(), itemDefinition)
      .check(z.meta({ description: "The items, by id", maxProperties: WORLD_LIMITS.items })),
  ),
  rooms: z
    .record(z.string(), roomDefinition)
    .check(z.meta({ description: "The rooms, by id", maxProperties: WORLD_LIMITS.rooms })),
});

function percent(description: string): z.ZodMiniNumber {
  const error = `must be a whole number from 0 to ${FACES}`;
  return z.int(error).check(z.minimum(0, error), z.maximum(FACES, error), z.describe(description));
}
