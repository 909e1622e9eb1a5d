import { type Decimal, formatDecimal, magnitude, toDecimal } from "./decimal.ts";
import { quotient, quotientAt } from "./rounding.ts";

const READING_DIGITS = 6;
/** A longer number is hard to read. */
const MAX_CHARACTERS = 30;

/** Rounds a result for display, to six significant digits or decimal places, whichever keeps more. */
export function rounded(text: string): string {
  return readable(formatDecimal(quotient(toDecimal(text), 1n, READING_DIGITS)));
}

/** Returns a result unchanged, or in the form "2.24712e+308" if it is too long to read. */
export function readable(text: string): string {
  return text.length <= MAX_CHARACTERS ? text : shortened(toDecimal(text));
}

/** A number to a few significant digits, with an exponent if it is large or small. */
export function shortened(value: Decimal, digits: number = READING_DIGITS): string {
  const short = quotientAt(value, 1n, magnitude(value) + 1 - digits);
  const power = magnitude(short);
  if (Math.abs(power) < READING_DIGITS) return formatDecimal(short);

  const mantissa = formatDecimal({ units: short.units, exponent: short.exponent - power });
  return `${mantissa}e${power > 0 ? "+" : ""}${power}`;
}
