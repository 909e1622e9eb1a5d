import {
  add,
  approximate,
  compare,
  type Decimal,
  formatDecimal,
  magnitude,
  quotient,
  readable,
  subtract,
  toDecimal,
  unitsAt,
} from "../decimal/index.ts";
import type { Sample } from "./sample.ts";

/** The values from `from` up to, but not including, `to`. The last bin may include `to` as well. */
export interface Bin {
  from: string;
  to: string;
  count: number;
  /** For people: "3", "10 to 19", or "0.2 to < 0.4". */
  label: string;
}

export interface Histogram {
  bins: Bin[];
  /** Every value is a whole number, so each is drawn at the middle of its unit. */
  isIntegral: boolean;
}

const ROUND_WIDTHS = [1n, 2n, 5n];
const MIN_BINS = 5;
const PLACE_DIGITS = 4;
const ONE: Decimal = { units: 1n, exponent: 0 };
const HALF: Decimal = { units: 5n, exponent: -1 };

/** Counts the values into at most `maxBins` equal bins with round edges. Few values get fewer bins. */
export function histogram(sample: Sample, maxBins: number): Histogram {
  const allowed = Math.min(maxBins, MIN_BINS + Math.ceil(Math.sqrt(sample.count)));
  const isIntegral = sample.isIntegral();
  // Bins narrower than the values' last digit would leave gaps between them.
  const finest = isIntegral ? 0 : sample.sums.finestExponent();
  const max = sample.at(sample.count - 1);
  const edges = roundEdges(sample.at(0), max, { allowed, finest, isIntegral });

  const below = [0, ...sample.countBelow(edges.slice(1, -1)), sample.count];
  const bins = edges.slice(1).map((edge, index) => {
    const isLast = index === edges.length - 2;
    const count = (below[index + 1] as number) - (below[index] as number);

    const from = formatDecimal(edges[index] as Decimal);
    const end = formatDecimal(
      isIntegral && !(isLast && compare(edge, max) === 0) ? subtract(edge, ONE) : edge,
    );
    const label =
      from === end
        ? readable(from)
        : `${readable(from)} to ${isIntegral || isLast ? "" : "< "}${readable(end)}`;
    return { from, to: formatDecimal(edge), count, label };
  });
  return { bins, isIntegral };
}

/** Where a value lies along a histogram: 0 at the left of its first bar and 1 at the right of its last. */
export function placeAlong({ bins, isIntegral }: Histogram, value: Decimal): number {
  const from = toDecimal((bins[0] as Bin).from);
  const span = subtract(toDecimal((bins.at(-1) as Bin).to), from);
  const { units, exponent } = subtract(isIntegral ? add(value, HALF) : value, from);
  return approximate(quotient({ units, exponent: exponent - span.exponent }, span.units, PLACE_DIGITS));
}

/** The edges for the narrowest round width that covers the range in few enough bins. */
function roundEdges(
  min: Decimal,
  max: Decimal,
  { allowed, finest, isIntegral }: { allowed: number; finest: number; isIntegral: boolean },
): Decimal[] {
  const base = Math.min(min.exponent, max.exponent, finest);
  const narrowest = compare(min, max) === 0 ? finest : Math.max(finest, magnitude(subtract(max, min)) - 2);

  for (let exponent = narrowest; ; exponent++) {
    for (const units of ROUND_WIDTHS) {
      const width = unitsAt({ units, exponent }, base);
      const first = floorDivide(unitsAt(min, base), width);
      // A maximum on an edge, such as full marks, joins the bin below, unless each number has a bin of its own.
      const last = floorDivide(
        unitsAt(max, base) - (isIntegral && units === 1n && exponent === 0 ? 0n : 1n),
        width,
      );
      const bins = Math.max(Number(last - first) + 1, 1);
      if (bins > allowed) continue;

      return Array.from({ length: bins + 1 }, (_, index) => ({
        units: (first + BigInt(index)) * units,
        exponent,
      }));
    }
  }
}

function floorDivide(dividend: bigint, divisor: bigint): bigint {
  return dividend / divisor - (dividend % divisor < 0n ? 1n : 0n);
}
