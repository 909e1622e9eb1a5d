import { type Decimal, formatDecimal, magnitude, toDecimal } from "./decimal.ts";
import { quotient, quotientAt } from "./rounding.ts";

const READING_DIGITS = 6;
/** A number longer than this is no longer taken in at a glance. */
const MOST_CHARACTERS = 30;

/** A result for people: six significant digits or decimal places, whichever keeps more. */
export function rounded(text: string): string {
  return readable(formatDecimal(quotient(toDecimal(text), 1n, READING_DIGITS)));
}

/** A result as it is, unless it is too long to read. Then it looks like "2.24712e+308". */
export function readable(text: string): string {
  return text.length <= MOST_CHARACTERS ? text : shortened(toDecimal(text));
}

/** A number to a few significant digits, with an exponent if it is large or small. */
export function shortened(value: Decimal, digits: number = READING_DIGITS): string {
  const short = quotientAt(value, 1n, magnitude(value) + 1 - digits);
  const power = magnitude(short);
  if (Math.abs(power) < READING_DIGITS) return formatDecimal(short);

  const mantissa = formatDecimal({ units: short.units, exponent: short.exponent - power });
  return `${mantissa}e${power > 0 ? "+" : ""}${power}`;
}
