import { approximate, compare, type Decimal, formatDecimal, toDecimal } from "../decimal/index.ts";
import { countLess, countLessEach, select } from "./select.ts";
import { SHORT_DIGITS, Sums } from "./sums.ts";

const SHORT_BOUND = 10n ** BigInt(SHORT_DIGITS);
export const POWERS_OF_TEN: Float64Array = Float64Array.from({ length: SHORT_DIGITS + 1 }, (_, power) =>
  Number(`1e${power}`),
);
const FIRST_CAPACITY = 1024;
/** Growth is steep because untouched pages cost no memory, while each discarded copy does. */
const GROWTH = 4;

/**
 * A list of exact numbers, at eight bytes for most of them.
 *
 * Each is stored as its nearest double, which orders it. A short number can be recovered from that double. A long
 * one is also stored in full, to order the numbers that share a double.
 */
export class Sample {
  readonly sums: Sums = new Sums();
  count = 0;
  private doubles = new Float64Array(FIRST_CAPACITY);
  private readonly long: (Decimal & { double: number })[] = [];
  /** Caches `tiedAt`, because all very large or very small values share one double. */
  private readonly ties = new Map<number, { count: number; tied: Decimal[] | undefined }>();
  private min = Number.POSITIVE_INFINITY;
  private greatest = Number.NEGATIVE_INFINITY;

  add(value: Decimal): void {
    const { units, exponent } = value;
    if (exponent <= 0 && exponent >= -SHORT_DIGITS && units < SHORT_BOUND && units > -SHORT_BOUND) {
      this.addShort(Number(units), Math.abs(exponent));
      return;
    }

    const double = approximate(value);
    this.sums.add(value);
    this.long.push({ units, exponent, double });
    this.store(double);
  }

  /** Adds `units` / 10 ^ `places`, where neither goes beyond `SHORT_DIGITS` digits. */
  addShort(units: number, places: number): void {
    this.sums.addShort(units, places);
    this.store(units / (POWERS_OF_TEN[places] as number));
  }

  /** The nearest doubles of the values from index `count` on. Call it before `at` or `sorted`, which reorder them. */
  since(count: number): Float64Array {
    return this.doubles.subarray(count, this.count);
  }

  /** The value at a place in ascending order, from 0. */
  at(rank: number): Decimal {
    const double =
      rank === 0 ? this.min : rank === this.count - 1 ? this.greatest : select(this.values(), rank);
    const tied = this.tiedAt(double);
    return tied ? (tied[rank - countLess(this.values(), double)] as Decimal) : fromDouble(double);
  }

  isIntegral(): boolean {
    if (this.sums.finestExponent() >= 0) return true;
    // "2.0" is whole too.
    return (
      this.values().every(Number.isInteger) && this.long.every((value) => !formatDecimal(value).includes("."))
    );
  }

  /** How many values are less than each of some ascending bounds. */
  countBelow(bounds: Decimal[]): number[] {
    const doubles = Float64Array.from(bounds, approximate);
    return countLessEach(this.values(), doubles).map(
      (less, index) => less + this.tiesBelow(bounds[index] as Decimal, doubles[index] as number),
    );
  }

  /** The smallest values in ascending order, as text: all of them, or as many as `max`. */
  sorted(max: number = this.count): string[] {
    const { long } = this;
    long.sort((left, right) => left.double - right.double || compare(left, right));

    const values = this.values();
    if (max < this.count) select(values, max);

    const texts: string[] = [];
    const doubles = values.subarray(0, max).sort();
    for (let nextLong = 0; texts.length < doubles.length; ) {
      const double = doubles[texts.length] as number;
      const firstLong = nextLong;
      while (long[nextLong]?.double === double) nextLong++;
      if (nextLong === firstLong) {
        texts.push(formatDouble(double));
        continue;
      }

      let end = texts.length;
      while (doubles[end] === double) end++;
      const size = end === doubles.length ? this.countEqual(double) : end - texts.length;
      for (const value of withShort(long.slice(firstLong, nextLong), double, size)) {
        texts.push(formatDecimal(value));
      }
    }
    return texts.length > max ? texts.slice(0, max) : texts;
  }

  /** How many characters `sorted` would give in all, without building them all at once. */
  textLength(): number {
    let length = 0;
    for (const double of this.values()) length += Number.isFinite(double) ? formatDouble(double).length : 0;
    for (const value of this.long) {
      length +=
        formatDecimal(value).length - (Number.isFinite(value.double) ? formatDouble(value.double).length : 0);
    }
    return length;
  }

  /** How many values have the same double as a bound, but are less than it. */
  private tiesBelow(bound: Decimal, double: number): number {
    const tied = this.tiedAt(double);
    if (tied) return tied.filter((value) => compare(value, bound) < 0).length;
    return Number.isFinite(double) && compare(fromDouble(double), bound) < 0 ? this.countEqual(double) : 0;
  }

  private store(double: number): void {
    if (this.count === this.doubles.length) {
      const larger = new Float64Array(this.count * GROWTH);
      larger.set(this.doubles);
      this.doubles = larger;
    }
    this.doubles[this.count++] = double;
    if (double < this.min) this.min = double;
    if (double > this.greatest) this.greatest = double;
  }

  private values(): Float64Array {
    return this.doubles.subarray(0, this.count);
  }

  /** All the values that share a double, in order, if any of them is long. */
  private tiedAt(double: number): Decimal[] | undefined {
    if (this.ties.get(double)?.count !== this.count) {
      const long = this.long.filter((value) => value.double === double);
      const tied = long.length > 0 ? withShort(long, double, this.countEqual(double)) : undefined;
      this.ties.set(double, { count: this.count, tied });
    }
    return this.ties.get(double)?.tied;
  }

  private countEqual(double: number): number {
    return this.values().reduce((count, value) => count + Number(value === double), 0);
  }
}

/** Pads the long values to `size` with the short value that shares their double, and sorts them. */
function withShort(long: Decimal[], double: number, size: number): Decimal[] {
  const short = size > long.length ? Array<Decimal>(size - long.length).fill(fromDouble(double)) : [];
  return long.concat(short).sort(compare);
}

function fromDouble(double: number): Decimal {
  return toDecimal(String(double));
}

function formatDouble(double: number): string {
  const text = String(double);
  return text.includes("e") ? formatDecimal(toDecimal(text)) : text;
}
