// Division and square roots, worked out in whole numbers and rounded once, half to even.
import { absolute, type Decimal, magnitude, powerOfTen } from "./decimal.ts";

/** `dividend` / `divisor`, to `digits` significant digits or decimal places, whichever keeps more. */
export function quotient(dividend: Decimal, divisor: bigint, digits: number): Decimal {
  return quotientAt(dividend, divisor, lastPlace(quotientMagnitude(dividend, divisor), digits));
}

/** `dividend` / `divisor`, to the nearest multiple of 10 ^ `exponent`. */
export function quotientAt(dividend: Decimal, divisor: bigint, exponent: number): Decimal {
  const [top, bottom] = fraction(dividend, divisor, exponent);
  const floor = top / bottom;
  const units = halfToEven(floor, 2n * top - (2n * floor + 1n) * bottom);
  return { units: dividend.units < 0n ? -units : units, exponent };
}

/** The square root of `dividend` / `divisor`, rounded as `quotient` rounds. */
export function rootOfQuotient(dividend: Decimal, divisor: bigint, digits: number): Decimal {
  const exponent = lastPlace(Math.floor(quotientMagnitude(dividend, divisor) / 2), digits);
  const [top, bottom] = fraction(dividend, divisor, 2 * exponent);
  const floor = integerRoot(top / bottom);
  return { units: halfToEven(floor, 4n * top - (2n * floor + 1n) ** 2n * bottom), exponent };
}

function lastPlace(firstPlace: number, digits: number): number {
  return Math.min(-digits, firstPlace + 1 - digits);
}

/** `pastHalf` is positive above the midpoint between `floor` and the next integer, and zero on it. */
function halfToEven(floor: bigint, pastHalf: bigint): bigint {
  return pastHalf > 0n || (pastHalf === 0n && floor % 2n === 1n) ? floor + 1n : floor;
}

/** |`dividend`| / `divisor` as a fraction of whole numbers, in units of 10 ^ `exponent`. */
function fraction(dividend: Decimal, divisor: bigint, exponent: number): [top: bigint, bottom: bigint] {
  const shift = dividend.exponent - exponent;
  const top = absolute(dividend.units);
  return shift >= 0 ? [top * powerOfTen(shift), divisor] : [top, divisor * powerOfTen(-shift)];
}

function quotientMagnitude(dividend: Decimal, divisor: bigint): number {
  const estimate = magnitude(dividend) - magnitude({ units: divisor, exponent: 0 });
  const [top, bottom] = fraction(dividend, divisor, estimate);
  return top >= bottom ? estimate : estimate - 1;
}

/** The whole part of a square root, by Newton's method from above. */
function integerRoot(square: bigint): bigint {
  if (square === 0n) return 0n;

  let root = 1n << BigInt(Math.ceil(square.toString(2).length / 2));
  while (root * root > square) root = (root + square / root) / 2n;
  return root;
}
