// The world file's definition. The reader and the JSON Schema both take their keys, ranges and messages from it.
// Each message follows a key's name, as in "danger must be …".

import * as z from "zod/mini";
import { listed } from "../../../authoring.ts";
import { WORLD_LIMITS } from "../limits.ts";
import { DEFAULT_DANGER, ENDINGS, FACES } from "./world.ts";

export const WORLD_FORMAT = 2;

/** The keys that were added in format 2. */
export const FORMAT_2_KEYS: ReadonlySet<string> = new Set([
  "actions",
  "closing",
  "gives",
  "hidden",
  "label",
  "spends",
]);

function text(description: string): z.ZodMiniString<string> {
  return z.string("must be text").check(z.minLength(1), z.describe(description));
}

function percent(description: string): z.ZodMiniNumber {
  const error = `must be a whole number from 0 to ${FACES}`;
  return z.int(error).check(z.minimum(0, error), z.maximum(FACES, error), z.describe(description));
}

function flag(description: string): z.ZodMiniOptional<z.ZodMiniBoolean<boolean>> {
  return z.optional(z.boolean("must be true or false").check(z.describe(description)));
}

/** A list, whose brackets may be left out when it has one member. */
function some<Member extends z.ZodMiniType>(
  member: Member,
  description: string,
): z.ZodMiniOptional<z.ZodMiniUnion<readonly [Member, z.ZodMiniArray<Member>]>> {
  return z.optional(z.union([member, z.array(member)]).check(z.describe(description)));
}

const item = text("An item's id");

const terms = {
  needs: some(item, "The items that open it"),
  spends: some(item, "The items that it needs, and uses up for good"),
  gives: some(item, "The items that it gives"),
};

export const variantDefinition = z.strictObject({
  if: some(item, "Fits a player who has all of these"),
  unless: some(item, "Fits a player who has none of these"),
  text: text("What such a player reads"),
});

const prose = (description: string): z.ZodMiniType =>
  z.union([text("One text"), z.array(variantDefinition)]).check(z.describe(description));

export const exitDefinition = z.strictObject({
  to: text("The id of the room that the exit leads to"),
  label: z.optional(text("What the player is offered, in place of that room's name")),
  ...terms,
  locked: z.optional(text("What a player without the items reads")),
  otherwise: z.optional(
    text("In place of `locked`: the id of the room where a player without the items ends up"),
  ),
  hidden: flag("In place of `locked`: the exit is neither offered nor mapped until it is open"),
});

export const actionDefinition = z.strictObject({
  label: text("What the player is offered"),
  ...terms,
  text: z.optional(text("What the player reads on doing it")),
});

export const roomDefinition = z.strictObject({
  name: text("The name on the doors that lead here"),
  text: prose("What the player reads on arriving. Of a list, the first that fits"),
  again: z.optional(prose("What the player reads on later visits. Of a list, the first that fits")),
  finds: some(item, "The items picked up on arriving"),
  danger: z.optional(percent("The percent chance of death on a move into this room")),
  exits: some(z.union([text("A room's id"), exitDefinition]), "The ways out"),
  actions: z.optional(
    z.record(z.string(), actionDefinition).check(z.describe("The things that can be done here once, by id")),
  ),
  ending: z.optional(
    z.enum(ENDINGS, `must be ${listed(ENDINGS, "or")}`).check(z.describe("Arriving here ends the game")),
  ),
  closing: z.optional(text("An ending's last line, in place of the stock one")),
});

export const itemDefinition = z.strictObject({
  name: text("As it reads after “You take”"),
  hidden: flag("It is a fact about the world, and is never listed or announced"),
});

export const hiddenItemDefinition = z.partial(itemDefinition, { name: true });

export const worldDefinition = z.strictObject({
  format: z.literal([1, WORLD_FORMAT], "must be 1 or 2").check(z.describe("The file format's version")),
  title: text("The castle's title"),
  start: text("The id of the first room"),
  danger: z.optional(percent(`The percent chance of death on each move: ${DEFAULT_DANGER} unless given`)),
  deaths: some(text("A way to die"), "What the player may read on a sudden death"),
  items: z.optional(
    z
      .record(
        z.string(),
        z.union([itemDefinition, z.extend(hiddenItemDefinition, { hidden: z.literal(true) })]),
      )
      .check(z.meta({ description: "The items, by id", maxProperties: WORLD_LIMITS.items })),
  ),
  rooms: z
    .record(z.string(), roomDefinition)
    .check(z.meta({ description: "The rooms, by id", maxProperties: WORLD_LIMITS.rooms })),
});
