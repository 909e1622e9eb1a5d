import { LINE_FEED } from "../../../input/index.ts";
import type { Sample } from "../../sample.ts";
import { SHORT_DIGITS } from "../../sums.ts";

const ZERO = 0x30;
const MINUS = 0x2d;
const POINT = 0x2e;

/**
 * Adds lines such as `-12.5` straight from their bytes, with no string or BigInt made for any. Returns the
 * start of the first line that is anything else. The block ends with a line feed.
 */
export function addShortLines(
  block: Uint8Array,
  start: number,
  sample: Sample,
  takesPoints: boolean,
): number {
  let lineStart = start;
  while (lineStart < block.length) {
    const isNegative = block[lineStart] === MINUS;
    const first = isNegative ? lineStart + 1 : lineStart;
    let index = first;
    let point = -1;
    let units = 0;

    for (; ; index++) {
      const byte = block[index] as number;
      if (byte >= ZERO && byte <= ZERO + 9) units = units * 10 + (byte - ZERO);
      else if (byte === POINT && point < 0 && takesPoints) point = index;
      else break;
    }

    const digits = index - first - (point < 0 ? 0 : 1);
    if (block[index] !== LINE_FEED || digits === 0 || digits > SHORT_DIGITS) break;

    sample.addShort(isNegative ? 0 - units : units, point < 0 ? 0 : index - point - 1);
    lineStart = index + 1;
  }
  return lineStart;
}
