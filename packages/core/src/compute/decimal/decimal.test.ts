import { describe, expect, it } from "vitest";
import { formatDecimal, quotient, readable, rootOfQuotient, rounded, toDecimal } from "./index.ts";

describe("decimals", () => {
  it.each([
    ["-0.0", "0"],
    ["+.50", "0.5"],
    ["12.", "12"],
    ["-1.20E-3", "-0.0012"],
    ["12e3", "12000"],
  ])("writes %s as %s", (text, written) => {
    expect(formatDecimal(toDecimal(text))).toBe(written);
  });

  it("throws for a text that is no number", () => {
    expect(() => toDecimal(".")).toThrow(RangeError);
  });

  it.each([
    ["1.125", "1.12"],
    ["1.135", "1.14"],
    ["-1.125", "-1.12"],
    ["1.1251", "1.13"],
    ["0.001251", "0.0013"],
  ])("rounds %s, and the root of its square, half to even", (text, result) => {
    const { units, exponent } = toDecimal(text);
    expect(formatDecimal(quotient({ units, exponent }, 1n, 2))).toBe(result);
    const square = { units: units * units, exponent: 2 * exponent };
    expect(formatDecimal(rootOfQuotient(square, 1n, 2))).toBe(result.replace("-", ""));
  });

  it("shortens only what is too long to read", () => {
    expect(rounded("2.13808993529939507748")).toBe("2.13809");
    expect(readable("100000000000000000003")).toBe("100000000000000000003");
    expect(readable("9".repeat(40))).toBe("1e+40");
    expect(readable(`-0.${"0".repeat(39)}25`)).toBe("-2.5e-40");
    expect(readable(`3.${"3".repeat(40)}`)).toBe("3.33333");
  });
});
