import { add, type Decimal } from "../decimal/index.ts";

/** A short number has at most this many digits. No two short numbers share their nearest double. */
export const SHORT_DIGITS = 15;

// A short number's units are split into three limbs of 17 bits. Doubles can add 2^16 products of limbs exactly, so
// a BigInt is needed only once for each batch.
const LIMB = 2 ** 17;
const PER_LIMB = 2 ** -17;
const SMALL = 2 ** 26;
const BATCH = 2 ** 16;
const SUM_LIMBS = 3;
const SQUARE_LIMBS = 5;
const STRIDE = SUM_LIMBS + SQUARE_LIMBS;

/** The exact sum of some numbers, and of their squares. */
export class Sums {
  /** Kept for each exponent, so that one extreme value does not make every later addition a long one. */
  private readonly byExponent = new Map<number, { sum: bigint; squares: bigint }>();
  /** A row of limbs for each number of decimal places. */
  private readonly limbs = new Float64Array((SHORT_DIGITS + 1) * STRIDE);
  private batched = 0;

  /** Adds `units` / 10 ^ `places`, where neither goes beyond `SHORT_DIGITS` digits. */
  addShort(units: number, places: number): void {
    const row = places * STRIDE;
    if (++this.batched === BATCH) this.flush();

    // Most numbers are so small that their square is exact, and splits into just two limbs.
    if (Math.abs(units) < SMALL) {
      const square = units * units;
      const upper = Math.floor(square * PER_LIMB);
      this.addToLimb(row + 2, units);
      this.addToLimb(row + 6, upper);
      this.addToLimb(row + 7, square - upper * LIMB);
      return;
    }

    const high = Math.floor(units * PER_LIMB * PER_LIMB);
    const rest = units - high * LIMB * LIMB;
    const middle = Math.floor(rest * PER_LIMB);
    const low = rest - middle * LIMB;
    this.addToLimb(row, high);
    this.addToLimb(row + 1, middle);
    this.addToLimb(row + 2, low);
    this.addToLimb(row + 3, high * high);
    this.addToLimb(row + 4, 2 * high * middle);
    this.addToLimb(row + 5, 2 * high * low + middle * middle);
    this.addToLimb(row + 6, 2 * middle * low);
    this.addToLimb(row + 7, low * low);
  }

  add({ units, exponent }: Decimal): void {
    this.addTotals(exponent, units, units * units);
  }

  totals(): { sum: Decimal; squares: Decimal } {
    this.flush();

    let sum = { units: 0n, exponent: 0 };
    let squares = sum;
    for (const [exponent, part] of this.byExponent) {
      sum = add(sum, { units: part.sum, exponent });
      squares = add(squares, { units: part.squares, exponent: 2 * exponent });
    }
    return { sum, squares };
  }

  /** The power of ten of the finest digit that any number but 0 was written with, and at most 0. */
  finestExponent(): number {
    this.flush();
    const used = [...this.byExponent].filter(([, { squares }]) => squares > 0n);
    return Math.min(0, ...used.map(([exponent]) => exponent));
  }

  private addToLimb(index: number, amount: number): void {
    this.limbs[index] = (this.limbs[index] as number) + amount;
  }

  private flush(): void {
    for (let places = 0; places <= SHORT_DIGITS; places++) {
      const row = this.limbs.subarray(places * STRIDE, (places + 1) * STRIDE);
      this.addTotals(-places, joinLimbs(row.subarray(0, SUM_LIMBS)), joinLimbs(row.subarray(SUM_LIMBS)));
    }
    this.limbs.fill(0);
    this.batched = 0;
  }

  private addTotals(exponent: number, sum: bigint, squares: bigint): void {
    const part = this.byExponent.get(exponent);
    if (!part) return void this.byExponent.set(exponent, { sum, squares });

    part.sum += sum;
    part.squares += squares;
  }
}

function joinLimbs(limbs: Float64Array): bigint {
  return limbs.reduce((total, limb) => total * BigInt(LIMB) + BigInt(limb), 0n);
}
