import { overLimit } from "../../limits.ts";
import { fail, ok, type Result } from "../../result.ts";
import { quote } from "../../text/printable.ts";
import { grouped } from "../../text/wording.ts";
import { NUMBER_LIMITS } from "./limits.ts";

/** An exact number: `units` × 10 ^ `exponent`. */
export interface Decimal {
  units: bigint;
  exponent: number;
}

/** A number as the library takes it. Text keeps digits that a JavaScript number would lose. */
export type Numeric = string | number | bigint;

const FAR_APART = 18;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

export function isDecimal(text: string): boolean {
  return DECIMAL.test(text);
}

/** Reads a number that a user gave: digits, with an optional sign, point and exponent. */
export function parseDecimal(text: string): Result<Decimal> {
  const parts = DECIMAL.exec(text);
  if (!parts) return fail("invalid_number", `${quote(text)} is not a number.`);

  const [, , whole = "", fraction = "", exponent = "0"] = parts;
  if (whole.length + fraction.length > NUMBER_LIMITS.digits) {
    return overLimit(`A number is limited to ${grouped(NUMBER_LIMITS.digits)} digits.`);
  }
  if (Math.abs(Number(exponent)) > NUMBER_LIMITS.exponent) {
    return overLimit(`A number's exponent is limited to ±${grouped(NUMBER_LIMITS.exponent)}.`);
  }
  return ok(fromParts(parts));
}

/** Reads a number that Parlor wrote, which may exceed the limits on users' numbers. */
export function toDecimal(text: string): Decimal {
  const parts = DECIMAL.exec(text);
  if (!parts) throw new RangeError(`${quote(text)} is not a number.`);
  return fromParts(parts);
}

function fromParts([, sign, whole, fraction = "", exponent = "0"]: RegExpExecArray): Decimal {
  return { units: BigInt(`${sign}${whole}${fraction}`), exponent: Number(exponent) - fraction.length };
}

/** Every digit, with no exponent and no trailing fractional zeros. */
export function formatDecimal({ units, exponent }: Decimal): string {
  if (units === 0n) return "0";
  if (exponent >= 0) return `${units}${"0".repeat(exponent)}`;

  const digits = String(absolute(units)).padStart(1 - exponent, "0");
  const point = digits.length + exponent;
  let end = digits.length;
  while (end > point && digits[end - 1] === "0") end--;

  const fraction = end > point ? `.${digits.slice(point, end)}` : "";
  return `${units < 0n ? "-" : ""}${digits.slice(0, point)}${fraction}`;
}

/** The nearest JavaScript number, which may be 0 or infinite. A larger decimal never gives a smaller one. */
export function approximate({ units, exponent }: Decimal): number {
  return Number(`${units}e${exponent}`);
}

/** A cache, because sorting numbers of very different sizes needs the same large powers repeatedly. */
const powers: bigint[] = [];
const MAX_CACHED_POWER = 2 * (NUMBER_LIMITS.digits + NUMBER_LIMITS.exponent);

export function powerOfTen(exponent: number): bigint {
  const power = powers[exponent] ?? 10n ** BigInt(exponent);
  if (exponent <= MAX_CACHED_POWER) powers[exponent] = power;
  return power;
}

export function absolute(integer: bigint): bigint {
  return integer < 0n ? -integer : integer;
}

/** The power of ten of the first digit: 2 for 345, and -1 for 0.5. */
export function magnitude({ units, exponent }: Decimal): number {
  return String(absolute(units)).length - 1 + exponent;
}

/** A number's units when it is written with a lower exponent. */
export function unitsAt({ units, exponent }: Decimal, lower: number): bigint {
  return exponent === lower ? units : units * powerOfTen(exponent - lower);
}

export function add(left: Decimal, right: Decimal): Decimal {
  const exponent = Math.min(left.exponent, right.exponent);
  return { units: unitsAt(left, exponent) + unitsAt(right, exponent), exponent };
}

export function subtract(left: Decimal, right: Decimal): Decimal {
  return add(left, { units: -right.units, exponent: right.exponent });
}

export function multiply(left: Decimal, right: Decimal): Decimal {
  return { units: left.units * right.units, exponent: left.exponent + right.exponent };
}

export function compare(left: Decimal, right: Decimal): number {
  // Aligning very different exponents is slow, and the magnitudes alone give the order.
  if (Math.abs(left.exponent - right.exponent) > FAR_APART) {
    const order = sign(left) - sign(right) || sign(left) * (magnitude(left) - magnitude(right));
    if (order !== 0) return Math.sign(order);
  }
  return sign(subtract(left, right));
}

function sign({ units }: Decimal): number {
  return units > 0n ? 1 : units < 0n ? -1 : 0;
}
