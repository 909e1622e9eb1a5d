import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { BUILT_IN_WORLD, STARTER_WORLD } from "./index.ts";
import { worldJsonSchema } from "./json-schema.ts";

const validate = new Ajv().compile(worldJsonSchema());

it("accepts the built-in castle and the starter", () => {
  expect([BUILT_IN_WORLD, STARTER_WORLD].map((text) => validate(parse(text)))).toEqual([true, true]);
});

it.each([
  ["name: The Shed", "nmae: The Shed"],
  ["danger: 15", "danger: 101"],
  ["ending: exit", "ending: win"],
  ["to: hoard", "into: hoard"],
  ["format: 1", "format: 2"],
])("refuses %j changed to %j", (before, after) => {
  expect(validate(parse(STARTER_WORLD.replace(before, after)))).toBe(false);
});
