import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { accepted, play, refused } from "../../../test/play.ts";
import { builtInWorld, parseWorld, STARTER_WORLD } from "./authoring/index.ts";
import { castle } from "./index.ts";
import { fragmentOfSave, worldInLink, worldLink } from "./link.ts";

const { link, note } = worldLink(STARTER_WORLD, "https://parlor.example");

it("carries a world whole, and warns of a link that may be cut", () => {
  expect(link).toMatch(/^https:\/\/parlor\.example\/play\/castle#world=[\w-]+$/);
  expect(note).toContain("send the file");

  const largest = "é😀".repeat(43_690);
  expect(accepted(worldInLink(worldLink(largest, "").link))).toBe(largest);
  expect(worldLink("title: Small", "").note).toBeUndefined();
});

it("reads a link that was wrapped, or that ends a sentence", () => {
  for (const pasted of [
    link.replace(/.{72}/g, "$&\r\n"),
    link.replace(/.{72}/g, "$&\r\n> "),
    link.replace(/.{72}/g, "$&%0A%3E%20"),
    `<${link}>`,
    `<${link}> Thanks, Sam`,
    `<${link}> Yours`,
    `${link}).`,
  ]) {
    expect(accepted(worldInLink(pasted))).toBe(STARTER_WORLD);
  }
  expect(worldInLink("my.yaml")).toBeUndefined();
});

it("keeps reading the links that were first made", () => {
  expect(accepted(worldInLink("#world=eNorySzJSbVScE5MO7wSAB4FBPM"))).toBe("title: Café");

  const fixture = (name) =>
    readFileSync(new URL(`../../../test/fixtures/castle-2/${name}`, import.meta.url), "utf8");
  expect(accepted(worldInLink(fixture("link.txt")))).toBe(fixture("world.yaml"));
});

it("refuses a link that is cut anywhere, or altered", () => {
  const start = link.indexOf("=") + 1;
  const cuts = Array.from({ length: link.length - start }, (_, kept) => link.slice(0, start + kept));
  for (const damaged of [...cuts, link.slice(0, 200) + link.slice(204)]) {
    expect(refused(worldInLink(damaged))).toEqual({
      code: "invalid_link",
      message: expect.stringContaining("cut off"),
    });
  }
});

it("refuses a link that unpacks past the limit", () => {
  expect(refused(worldInLink(worldLink("#".repeat(256 * 1024 + 1), "").link)).code).toBe("limit_exceeded");
});

it("is made again from a save of a player's castle, and holds the same world", () => {
  for (const world of [STARTER_WORLD, builtInWorld("ombry"), builtInWorld("marl")]) {
    const fragment = fragmentOfSave(play(castle, { world }).session.save());
    expect(parseWorld(worldInLink(fragment).value)).toEqual(parseWorld(world));
  }
  expect(fragmentOfSave(play(castle).session.save())).toBeUndefined();
});
