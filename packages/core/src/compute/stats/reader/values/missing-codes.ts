// Finds a value that may only mark a missing one, or the end of a list.
import { refuseLine } from "../../../input/index.ts";
import type { NumberOptions } from "../options.ts";
import type { Values } from "./values.ts";

interface Code {
  value: number;
  line: number;
  meaning: string;
}

/** The usual codes for a missing value: -1, -9, -99, 999, -999.99 and the like. */
const MISSING_CODE = /^(-1|(-9+|99+)(\.9+)?)$/;

/** Codes such as -999 that stand apart from the other values, or a list's last value if it is the only negative one. */
export function findCodes(values: Values, isList: boolean): Code[] {
  const doubles = values.doubles();
  const { least, greatest } = values;
  const isEndMark =
    isList &&
    doubles.length > 1 &&
    least.value < 0 &&
    Number.isInteger(least.value) &&
    doubles.findIndex((value) => value < 0) === doubles.length - 1;
  const codes = isEndMark ? [{ ...least, meaning: "the end of the list" }] : [];

  for (const { value, line } of isEndMark || least.value === greatest.value
    ? [greatest]
    : [least, greatest]) {
    if (!MISSING_CODE.test(String(value))) continue;

    const { min, max } = extremesWithout(doubles, value);
    // Among small numbers, -1 is as likely a step of a scale.
    const isOnlyNegative = value < 0 && min >= 0 && max >= (value === -1 ? 10 : min);
    const isFar = value !== -1 && max > min && Math.max(min - value, value - max) > 2 * (max - min);
    // 99 is also a good mark, so it must be several times the rest.
    if (value <= -999 || isOnlyNegative || (isFar && (value < 0 || value > 3 * max))) {
      codes.push({ value, line, meaning: "a missing value" });
    }
  }
  return codes;
}

export function askAboutCodes(codes: Code[], { missing = [], asIs }: NumberOptions): void {
  if (!codes[0] || asIs) return;

  const message = codes.map(({ value, meaning }) => `${value} may only mark ${meaning}.`).join(" ");
  refuseLine(codes[0].line, "ambiguous_value", message, [
    ...codes.map(({ value }) => ({
      label: `Skip ${value}`,
      options: { missing: [...missing, String(value)] },
    })),
    { label: `Count ${codes.map(({ value }) => value).join(" and ")}`, options: { asIs: true } },
  ]);
}

function extremesWithout(doubles: Float64Array, except: number): { min: number; max: number } {
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < doubles.length; index++) {
    const value = doubles[index] as number;
    if (value === except) continue;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { min, max };
}
