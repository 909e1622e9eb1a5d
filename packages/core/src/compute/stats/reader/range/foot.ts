// Which of a table's last rows are summaries of the rows above. Doubles are exact enough to judge that.
import { select } from "../../select.ts";
import type { Approximation } from "../cell/values.ts";
import type { Statistic } from "../words.ts";
import { isGivenName, statisticsNamedBy } from "./labels.ts";

/** One of the last rows. Its label is "" if that says nothing, as a grade or an earlier row's label does not. */
export interface FootRow {
  label: string;
  /** It goes whatever its value, as "Total" does. */
  isTotal: boolean;
  value: Approximation | undefined;
}

/** How many of the last rows are summaries, and how many may be, counting those. */
export interface Foot {
  certain: number;
  doubtful: number;
}

/** The most rows that are judged by their values. */
export const MOST_FOOT_ROWS = 12;
/** Rows with unknown labels go if ordinary values would fit as well this rarely, and get a note below the second. */
const CERTAIN_CHANCE = 1 / 4000;
const DOUBTFUL_CHANCE = 1 / 50;
/** The chance that an ordinary row has a label such as "Median". */
const LABEL_CHANCE = 1 / 100;
/** About this many statistics lie among the values, and an ordinary row could match any of them. */
const INNER_STATISTICS = 6;

/** `known` are the values above `rows`. `step` is the finest last digit of the values just above them. */
export function findFoot(known: Float64Array, step: number, rows: FootRow[]): Foot {
  const totals = rows.length - 1 - rows.findLastIndex(({ isTotal }) => !isTotal);
  const values = new Float64Array(known.length + rows.length);
  values.set(known);

  let count = known.length;
  let finest = step;
  let best = { size: totals, score: Number.NEGATIVE_INFINITY };
  let doubtful = 0;
  for (const [index, { value }] of rows.entries()) {
    const size = rows.length - index;
    if (size >= totals && size <= MOST_FOOT_ROWS && count >= 2) {
      const fit = judge(new Above(values.subarray(0, count), finest), rows.slice(index));
      // "Max,90" may be a pupil with top marks. Then the average below fits only the split that counts him.
      if (fit?.isCertain && fit.score > best.score) best = { size, score: fit.score };
      if (fit && fit.chance <= DOUBTFUL_CHANCE) doubtful = Math.max(doubtful, size);
    }
    if (value) {
      values[count++] = value.value;
      finest = Math.min(finest, value.step);
    }
  }
  return { certain: best.size, doubtful: Math.max(doubtful, best.size) };
}

/** How well some rows fit as the summaries of those above, if they can be. */
function judge(
  above: Above,
  rows: FootRow[],
): { isCertain: boolean; score: number; chance: number } | undefined {
  const names = rows.map(({ label }) => statisticsNamedBy(label));
  const unused = new Set(STATISTICS.filter((statistic) => !names.some((named) => named?.[0] === statistic)));
  let score = 0;
  let chance = 1;
  let followers = 0;

  for (const [index, { label, isTotal, value }] of rows.entries()) {
    const named = names[index];
    const statistic = value && (named ?? [...unused]).find((candidate) => above.gives(candidate, value));
    if (value && statistic) {
      unused.delete(statistic);
      followers++;
      score++;
      chance *= above.chanceOf(statistic, value) * (named && !isGivenName(label) ? LABEL_CHANCE : 1);
    } else if (!isTotal && (!named || index === 0)) return undefined;
    else if (value && named?.length) score--;
  }

  const isNamed = rows.every(({ isTotal }, index) => isTotal || names[index]);
  if (isNamed) return { isCertain: followers > 0 || rows.every(({ isTotal }) => isTotal), score, chance: 1 };
  if (above.count < 3 || score < followers) return undefined;
  // Hardly any summary lacks both a sum and a mean, while most matches by chance do.
  const hasCentre = !unused.has("sum") || !unused.has("mean");
  return { isCertain: hasCentre && followers > 1 && chance <= CERTAIN_CHANCE, score, chance };
}

/** The median is last, since it takes longest to find. */
const STATISTICS: Statistic[] = [
  "sum",
  "mean",
  "min",
  "max",
  "deviation",
  "count",
  "variance",
  "range",
  "median",
];

/** The values above a possible summary. They are reordered. */
class Above {
  readonly count: number;
  private readonly values: Float64Array;
  private readonly step: number;
  private min = Number.POSITIVE_INFINITY;
  private max = Number.NEGATIVE_INFINITY;
  private sum = 0;
  private squaredDeviations = 0;

  constructor(values: Float64Array, step: number) {
    this.values = values;
    this.step = step;
    this.count = values.length;

    let { min, max, sum, squaredDeviations } = this;
    for (let index = 0; index < values.length; index++) {
      const value = values[index] as number;
      if (value < min) min = value;
      if (value > max) max = value;
      sum += value;
    }
    for (let index = 0; index < values.length; index++) {
      squaredDeviations += ((values[index] as number) - sum / values.length) ** 2;
    }
    Object.assign(this, { min, max, sum, squaredDeviations });
  }

  /** Whether a statistic, rounded to the digits written, is that value. */
  gives(statistic: Statistic, { value, step }: Approximation): boolean {
    if (statistic === "median" && (value < this.min || value > this.max)) return false;
    return this.figures(statistic).some(
      (figure) => Math.abs(figure - value) <= step * 0.500001 + Math.abs(value) * 1e-13,
    );
  }

  /** Roughly how likely an ordinary row was to match a statistic, erring on the high side. */
  chanceOf(statistic: Statistic, { value, step }: Approximation): number {
    const { count, min, max } = this;
    // Round values often have a round range or variance.
    if (statistic === "range" || statistic === "variance") return 1;

    // Values repeat, above all round ones, so a match that is one of the values shows little.
    const repeats = this.values.reduce((equal, other) => equal + Number(other === value), 0);
    if (repeats > 0) return Math.min(1, (INNER_STATISTICS * repeats) / count);

    const span = statistic === "sum" ? Math.abs(value) : Math.max(max, value) - Math.min(min, value);
    const hit = step / Math.max(span, step);
    // Few ordinary rows lie outside the range of the rest, or have more decimal places.
    const standsOut = value < min || value > max || step < this.step;
    return Math.min(1, standsOut ? (hit * (statistic === "sum" ? 1 : 3)) / count : hit * INNER_STATISTICS);
  }

  private figures(statistic: Statistic): number[] {
    const { values, count, min, max, sum } = this;
    if (statistic === "median") return [(select(values, (count - 1) >> 1) + select(values, count >> 1)) / 2];

    // A spreadsheet may give the population's figure or the sample's.
    const variance = [count, count - 1].map((divisor) => this.squaredDeviations / divisor);
    const deviation = variance.map(Math.sqrt);
    return [
      { sum, count, min, max, mean: sum / count, range: max - min, variance, deviation }[statistic],
    ].flat();
  }
}
