import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { builtInWorld, STARTER_WORLD } from "./index.ts";
import { worldJsonSchema } from "./json-schema.ts";

const validate = new Ajv().compile(worldJsonSchema());

it("accepts the built-in castles and the starter", () => {
  const worlds = [builtInWorld("ombry"), builtInWorld("marl"), STARTER_WORLD];
  expect(worlds.map((text) => validate(parse(text)))).toEqual([true, true, true]);
});

it.each([
  ["name: The Shed", "nmae: The Shed"],
  ["danger: 15", "danger: 101"],
  ["ending: exit", "ending: win"],
  ["to: hoard", "into: hoard"],
  ["format: 2", "format: 3"],
  ["{ hidden: true }", "{ hidden: false }"],
  ["{ if: key,", "{ when: key,"],
])("refuses %j changed to %j", (before, after) => {
  expect(validate(parse(STARTER_WORLD.replace(before, after)))).toBe(false);
});
