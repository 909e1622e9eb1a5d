import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { accepted, refused } from "../../../test/play.ts";
import { figures, histogram, placeAlong, sampleOf, summarize } from "./index.ts";

// The reference holds every number as a whole count of 10^-1000.
const PLACES = 1000;
const ONE = 10n ** BigInt(PLACES);

function scaled(text) {
  const [mantissa, exponent = 0] = text.split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return BigInt(whole + fraction) * 10n ** BigInt(PLACES + Number(exponent) - fraction.length);
}

/** Checks that a figure, or its square, is within half of its last promised place of `top` / `bottom`. */
function expectRounded(figure, top, bottom, isRoot = false) {
  expect(figure).toMatch(/^-?(0|[1-9]\d*)(\.\d*[1-9])?$/);
  const value = scaled(figure);
  const digits = String(value < 0n ? -value : value).length;
  const half = value === 0n ? 0n : 5n * 10n ** BigInt(Math.min(PLACES, digits) - 21);
  const [low, high] = [value - half, value + half].map((bound) => (isRoot ? bound * bound : bound) * bottom);
  expect(low <= top && top <= high, figure).toBe(true);
}

const written = (units, exponents) => fc.tuple(units, exponents).map(([a, b]) => `${a}e${b}`);
const numbers = fc.oneof(
  fc.integer({ min: -5, max: 5 }).map(String),
  written(fc.bigInt(-(10n ** 15n), 10n ** 15n), fc.integer({ min: -16, max: 0 })),
  written(fc.bigInt(-(10n ** 30n), 10n ** 30n), fc.integer({ min: -400, max: 400 })),
  // These differ, but share their nearest double.
  written(fc.bigInt(10n ** 25n - 3n, 10n ** 25n + 3n), fc.constant(-25)),
);
const lists = fc.array(numbers, { minLength: 1, maxLength: 150, size: "max" });

describe("a summary", () => {
  it("has the population's standard deviation", () => {
    expect(accepted(summarize([9, 4, 4, 4, 5, 5, 7, 2], { sorted: true }))).toEqual({
      count: 8,
      min: "2",
      max: "9",
      mean: "5",
      median: "4.5",
      variance: "4",
      standardDeviation: "2",
      sampleStandardDeviation: "2.13808993529939507748",
      sorted: ["2", "4", "4", "4", "5", "5", "7", "9"],
    });
  });

  it.each([
    [["999999999999", "1000000000001"], { standardDeviation: "1" }],
    [[10n ** 20n + 1n, 10n ** 20n + 3n], { standardDeviation: "1", median: "100000000000000000002" }],
    [["1e30", "1", "-1e30"], { mean: "0.33333333333333333333" }],
    [Array(1000).fill(0.1), { mean: "0.1", standardDeviation: "0" }],
    [["0.0000001"], { min: "0.0000001", sampleStandardDeviation: null }],
  ])("is exact where doubles are not (%#)", (values, expected) => {
    expect(accepted(summarize(values))).toMatchObject(expected);
  });

  it.each([2n ** 26n - 1n, 10n ** 15n - 1n])("loses nothing in 200,000 values of ±%s", (size) => {
    const values = Array.from({ length: 200_000 }, (_, index) => (index % 2 ? size : -size));
    expect(accepted(summarize(values))).toMatchObject({ mean: "0", variance: String(size * size) });
  });

  it("refuses nothing, and what is no number", () => {
    expect(refused(summarize([])).code).toBe("no_values");
    expect(refused(summarize([1, Number.POSITIVE_INFINITY]))).toMatchObject({
      code: "invalid_number",
      position: 2,
    });
  });

  it("agrees with plain exact arithmetic", () => {
    const property = fc.property(lists, fc.nat(150), (values, most) => {
      const exact = values.map(scaled).sort((a, b) => Number(a > b) - Number(a < b));
      const n = BigInt(exact.length);
      const sum = exact.reduce((total, value) => total + value);
      const deviations = exact.reduce((total, value) => total + (n * value - sum) ** 2n, 0n);

      const summary = accepted(summarize(values, { sorted: true }));
      expect(summary.sorted.map(scaled)).toEqual(exact);
      expect([summary.min, summary.max].map(scaled)).toEqual([exact[0], exact.at(-1)]);
      expect(2n * scaled(summary.median)).toBe(exact[exact.length >> 1] + exact[(exact.length - 1) >> 1]);
      expectRounded(summary.mean, sum, n);
      expectRounded(summary.variance, deviations, n ** 3n * ONE);
      expectRounded(summary.standardDeviation, deviations, n ** 3n, true);
      if (n > 1n) expectRounded(summary.sampleStandardDeviation, deviations, n * n * (n - 1n), true);

      const sample = accepted(sampleOf(values));
      expect(sample.sorted(most)).toEqual(summary.sorted.slice(0, most));
      expect(sample.textLength()).toBe(summary.sorted.join("").length);
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });

  it("is labelled for people", () => {
    const shown = (values) =>
      figures(accepted(summarize(values))).map(({ label, value }) => `${label} ${value}`);
    expect(shown([1, 2, 4])).toContain("Population standard deviation 1.247219");
    expect(shown([1])).toContain("Sample standard deviation needs two values");
  });
});

describe("a histogram", () => {
  it.each([
    ["-3 12 14 25", 4, "-10 to -1: 1, 0 to 9: 0, 10 to 19: 2, 20 to 29: 1"],
    ["0 35 60 100", 2, "0 to 49: 2, 50 to 100: 2"],
    ["1 3.0 3", 9, "1: 1, 2: 0, 3: 2"],
    [
      "0 0.1 0.35 0.5 0.7 0.95 1",
      20,
      "0 to < 0.2: 2, 0.2 to < 0.4: 1, 0.4 to < 0.6: 1, 0.6 to < 0.8: 1, 0.8 to 1: 2",
    ],
    ["2.5 2.5", 9, "2.5 to 2.6: 2"],
  ])("of %s has round edges", (values, most, expected) => {
    const { bins } = histogram(accepted(sampleOf(values.split(" "))), most);
    expect(bins.map(({ label, count }) => `${label}: ${count}`).join(", ")).toBe(expected);
  });

  it("centres a whole number on its bar, even where doubles cannot tell it from the next", () => {
    const made = histogram(accepted(sampleOf([10n ** 30n, 10n ** 30n + 3n])), 4);
    expect(placeAlong(made, { units: 10n ** 30n + 1n, exponent: 0 })).toBe(0.375);
  });

  it("puts every value in the bin that holds it", () => {
    const property = fc.property(fc.array(numbers, { minLength: 1 }), (values) => {
      const { bins } = histogram(accepted(sampleOf(values)), 12);
      const exact = values.map(scaled);
      expect(bins.length).toBeLessThanOrEqual(12);
      expect(bins.reduce((total, { count }) => total + count, 0)).toBe(values.length);
      for (const [index, { from, to, count }] of bins.entries()) {
        const isBelowEnd = (value) =>
          value < scaled(to) || (index === bins.length - 1 && value === scaled(to));
        expect(exact.filter((value) => value >= scaled(from) && isBelowEnd(value))).toHaveLength(count);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
