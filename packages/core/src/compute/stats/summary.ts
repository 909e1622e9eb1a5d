import { fail, ok, type Refusal, type Result } from "../../result.ts";
import {
  add,
  type Decimal,
  formatDecimal,
  multiply,
  type Numeric,
  parseDecimal,
  quotient,
  rootOfQuotient,
  subtract,
} from "../decimal/index.ts";
import { Sample } from "./sample.ts";

/**
 * Statistics as decimal strings, with no exponent. The mean, variance and deviations are rounded once, half
 * to even, to 20 significant digits or 20 decimal places, whichever keeps more. The rest are exact.
 */
export interface Summary {
  count: number;
  min: string;
  max: string;
  mean: string;
  median: string;
  /** Of the population: divided by N. */
  variance: string;
  /** Of the population: divided by N. */
  standardDeviation: string;
  /** Divided by N − 1, and so null for one value. */
  sampleStandardDeviation: string | null;
  /** Every value in ascending order, when asked for. */
  sorted?: string[];
}

const PRECISION = 20;
const HALF: Decimal = { units: 5n, exponent: -1 };

/**
 * Summarises numbers exactly, from their decimal text.
 *
 * @example
 * summarize([2, 4, 4, 4, 5, 5, 7, 9]); // mean "5", standardDeviation "2"
 * summarize(["0.3", "1e-1"], { sorted: true }); // sorted ["0.1", "0.3"]
 */
export function summarize(values: readonly Numeric[], options: { sorted?: boolean } = {}): Result<Summary> {
  const sample = sampleOf(values);
  return sample.ok ? ok(summaryOf(sample.value, options.sorted)) : sample;
}

/** Parses the values, and refuses an empty list. */
export function sampleOf(values: readonly Numeric[]): Result<Sample> {
  const sample = new Sample();
  for (const [index, value] of values.entries()) {
    const parsed = parseDecimal(String(value).trim());
    const position = index + 1;
    if (!parsed.ok)
      return fail(parsed.error.code, `Value ${position}: ${parsed.error.message}`, { position });
    sample.add(parsed.value);
  }
  return sample.count > 0 ? ok(sample) : noValues();
}

export function noValues(reason = "There is nothing to summarise."): Refusal {
  return fail("no_values", `No values. ${reason}`);
}

/** The sample must hold at least one value. */
export function summaryOf(sample: Sample, withSorted = false): Summary {
  const { count } = sample;
  const size = BigInt(count);
  const { sum, squares } = sample.sums.totals();
  // N² times the variance. In exact arithmetic this subtraction loses nothing.
  const spread = subtract(multiply(squares, { units: size, exponent: 0 }), multiply(sum, sum));

  return {
    count,
    min: formatDecimal(sample.at(0)),
    max: formatDecimal(sample.at(count - 1)),
    mean: formatDecimal(quotient(sum, size, PRECISION)),
    median: formatDecimal(median(sample)),
    variance: formatDecimal(quotient(spread, size * size, PRECISION)),
    standardDeviation: formatDecimal(rootOfQuotient(spread, size * size, PRECISION)),
    sampleStandardDeviation:
      count > 1 ? formatDecimal(rootOfQuotient(spread, size * (size - 1n), PRECISION)) : null,
    ...(withSorted && { sorted: sample.sorted() }),
  };
}

function median(sample: Sample): Decimal {
  const middle = Math.floor(sample.count / 2);
  const upper = sample.at(middle);
  return sample.count % 2 === 1 ? upper : multiply(add(sample.at(middle - 1), upper), HALF);
}
