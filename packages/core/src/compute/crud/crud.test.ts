import { describe, expect, it } from "vitest";
import { accepted, refused } from "../../../test/play.ts";
import {
  crudWeight,
  groupedWeight,
  growthTable,
  parseGrowth,
  roughWeight,
  weightInBrief,
  weightInFull,
} from "./index.ts";

describe("green crud", () => {
  it.each([
    [10, 0, "10"],
    [10, 4, "10"],
    [10, 5, "20"],
    [10, 9, "20"],
    [10, 14, "40"],
    [10, 275, "360287970189639680"],
    [" 0.1 ", " 15 ", "0.8"],
    ["2.50", "-0", "2.5"],
    ["1e3", "+5", "2000"],
    [0, 1_000_000, "0"],
    [10n, 5105, String(10n * 2n ** 1021n)],
    [1, 1_000_000, String(2n ** 200_000n)],
  ])("of %s pounds is exact on day %s", (pounds, days, weight) => {
    expect(accepted(crudWeight(pounds, days))).toBe(weight);
  });

  it.each([
    ["ten", 5, "invalid_number"],
    [Number.NaN, 5, "invalid_number"],
    [-1, 5, "negative_weight"],
    ["1e1001", 5, "limit_exceeded"],
    ["1".repeat(1001), 5, "limit_exceeded"],
    [1, 2.5, "invalid_integer"],
    [1, "1e3", "invalid_integer"],
    [1, -1, "invalid_integer"],
    [1, 1_000_001, "limit_exceeded"],
  ])("refusal %#", (pounds, days, code) => {
    expect(refused(crudWeight(pounds, days)).code).toBe(code);
  });

  it("has a row for each doubling, and a thousand at most", () => {
    const table = (days) => growthTable(accepted(parseGrowth(10, days)));
    expect(table(14).rows.map(Object.values)).toEqual([
      [0, "10"],
      [5, "20"],
      [10, "40"],
    ]);
    expect(table(4999)).toMatchObject({ isWhole: true, rows: { length: 1000 } });
    expect(table(5000)).toMatchObject({ isWhole: false, rows: { length: 1000 } });
  });

  it("is worded to be read", () => {
    const large = accepted(crudWeight(10, 5105));
    expect(["1", "40", large].map(weightInBrief)).toEqual([
      "1 pound",
      "40 pounds",
      "about 2.24712e+308 pounds (309 digits)",
    ]);
    expect(["40", large, "7".repeat(1001)].map(weightInFull)).toEqual([undefined, large, undefined]);
  });
});

it("takes days with their thousands set apart, and writes weights so", () => {
  expect(crudWeight(0, "1,000,000")).toEqual({ ok: true, value: "0" });
  expect(crudWeight(1, "1,00").ok).toBe(false);
  expect(["1234567.1234", "94447329657392904273920"].map(groupedWeight)).toEqual([
    "1,234,567.1234",
    "94,447,329,657,392,904,273,920",
  ]);
  expect(["10240", "94447329657392904273920"].map(roughWeight)).toEqual(["10,240", "9.44e+22"]);
});
