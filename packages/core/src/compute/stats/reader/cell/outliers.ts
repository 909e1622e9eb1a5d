// Warnings about values that were counted, but may not be measurements.
import type { OptionName } from "../../../input/index.ts";
import type { Note } from "../note.ts";

/** Among fewer values, one is the sum of the rest too often by chance. */
const FEWEST_WITH_SUM = 4;
/** The usual codes for a missing value: -9, -99, 999, -999.99 and the like. */
const SENTINEL = /^(-9+|99+)(\.9+)?$/;

/** `last` is the value that came last, unless a warning has been given about its row already. */
export function outlierNotes(values: Float64Array, last: number | undefined, optionName: OptionName): Note[] {
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  let sum = 0;
  let negatives = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] as number;
    if (value < min) min = value;
    if (value > max) max = value;
    if (value < 0) negatives++;
    sum += value;
  }

  const sentinel = [min, max].find((value) => SENTINEL.test(String(value)) && standsApart(values, value));
  if (sentinel !== undefined) {
    const cure = optionName("missing", String(sentinel));
    const text = `${sentinel} was counted. If it marks a missing value, use ${cure}.`;
    return [{ text, about: sentinel === min ? "min" : "max" }];
  }
  if (last === undefined || values.length < 2) return [];

  const counted = `The last value, ${last}, was counted`;
  if (last < 0 && negatives === 1) {
    return [
      { text: `${counted}. It is the only negative one: remove it if it just marks the end.`, about: "min" },
    ];
  }
  const isSum = last !== 0 && Math.abs(sum / last - 2) < 1e-12;
  if (values.length < FEWEST_WITH_SUM || !isSum) return [];
  return [{ text: `${counted}. It is the sum of the rest: remove it if it is a total.`, about: "max" }];
}

/** Whether an extreme value is -999 or below, the only negative one, or further off than twice the rest's range. */
function standsApart(values: Float64Array, extreme: number): boolean {
  if (extreme <= -999) return true;

  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (const value of values) {
    if (value === extreme) continue;
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  if (low > high) return false;

  const gap = Math.max(low - extreme, extreme - high);
  return (extreme < 0 && low >= 0) || (high > low && gap > 2 * (high - low));
}
