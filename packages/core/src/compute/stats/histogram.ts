import {
  approximate,
  type Decimal,
  formatDecimal,
  magnitude,
  quotient,
  subtract,
  toDecimal,
  unitsAt,
} from "../decimal/index.ts";
import type { Sample } from "./sample.ts";

/** The values from `from` up to, but not including, `to`. */
export interface Bin {
  from: string;
  to: string;
  count: number;
}

const ROUND_WIDTHS = [1n, 2n, 5n];
const FEWEST_BINS = 5;
const PLACE_DIGITS = 4;

/** Counts the values into at most `mostBins` equal bins with round edges. Few values get fewer bins. */
export function histogram(sample: Sample, mostBins: number): Bin[] {
  const allowed = Math.min(mostBins, FEWEST_BINS + Math.ceil(Math.sqrt(sample.count)));
  const edges = roundEdges(sample.at(0), sample.at(sample.count - 1), allowed);

  let counted = 0;
  return edges.slice(1).map((edge, index) => {
    const before = counted;
    counted = index === edges.length - 2 ? sample.count : sample.countBelow(edge);
    return { from: formatDecimal(edges[index] as Decimal), to: formatDecimal(edge), count: counted - before };
  });
}

/** Where a value lies along some bins: 0 at the first edge and 1 at the last. */
export function placeAlong(bins: Bin[], value: Decimal): number {
  const from = toDecimal((bins[0] as Bin).from);
  const span = subtract(toDecimal((bins.at(-1) as Bin).to), from);
  const { units, exponent } = subtract(value, from);
  return approximate(quotient({ units, exponent: exponent - span.exponent }, span.units, PLACE_DIGITS));
}

/** The edges for the narrowest round width that covers the range in few enough bins. */
function roundEdges(min: Decimal, max: Decimal, mostBins: number): Decimal[] {
  // Bins narrower than the last digit of the ends would leave gaps between whole numbers.
  const finest = Math.min(min.exponent, max.exponent, 0);

  for (let exponent = Math.max(finest, magnitude(subtract(max, min)) - 2); ; exponent++) {
    for (const units of ROUND_WIDTHS) {
      const width = unitsAt({ units, exponent }, finest);
      const first = floorDivide(unitsAt(min, finest), width);
      const bins = Number(floorDivide(unitsAt(max, finest), width) - first) + 1;
      if (bins > mostBins) continue;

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
