import { expect, it } from "vitest";
import { newSeed, seededRandom } from "./random.ts";

function rolls(seed, ...label) {
  const roll = seededRandom(seed)(...label);
  return Array.from({ length: 8 }, () => roll(1, 100)).join(" ");
}

// Saved games go on with these dice. If this fails, put the code back rather than the numbers.
it("rolls what every release has rolled", () => {
  expect(rolls("demo", "move", 1)).toBe("1 43 53 88 45 33 16 48");
  expect(rolls("", "strand", "reverse", 8, 0)).toBe("97 90 44 100 74 10 44 43");
  expect(rolls("种子 🎲")).toBe("40 96 56 98 68 11 75 68");
});

it("keeps seeds and labels apart, however they are split", () => {
  const all = [rolls("ab", "c"), rolls("a", "bc"), rolls("a", "b", "c"), rolls("a", 1), rolls("a", "1")];
  expect(new Set(all).size).toBe(all.length);
});

it("is fair on the first roll of neighbouring labels", () => {
  const counts = new Array(100).fill(0);
  for (let move = 0; move < 50_000; move++) counts[seededRandom("fair")("move", move)(0, 99)]++;

  const chiSquare = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  // The 0.1% and 99.9% points for 99 degrees of freedom.
  expect(chiSquare).toBeGreaterThan(61);
  expect(chiSquare).toBeLessThan(149);
});

it("makes new seeds of 128 bits", () => {
  expect(newSeed()).toMatch(/^[0-9a-f]{32}$/);
  expect(newSeed()).not.toBe(newSeed());
});
