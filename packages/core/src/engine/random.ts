import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Rolls a whole number from `min` to `max`, both included. */
export type Dice = (min: number, max: number) => number;

/**
 * Gives the dice for a label, such as `random("strand", type, k)`. One seed and label always roll the
 * same numbers, so no generator state is stored, and one draw never disturbs another.
 */
export type Random = (...label: (string | number)[]) => Dice;

export function seededRandom(seed: string): Random {
  return (...label) => {
    const generator = xoroshiro128plusFromState(hash128(JSON.stringify([seed, ...label])));
    return (min, max) => uniformInt(generator, min, max);
  };
}

/** 128 random bits, in hexadecimal. */
export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A short id for a text. Data is stored under these ids, so this must never change. */
export function digest(text: string): string {
  const roll = seededRandom(text)("digest");
  return Array.from({ length: 16 }, () => roll(0, 15).toString(16)).join("");
}

const STIRRING_ROUNDS = 8;

/** Four words that each depend on the whole text. Changing this changes every seeded game. */
function hash128(text: string): number[] {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = 0x299f31d0;
  let d = 0x452821e6;

  for (let index = 0; index < text.length + STIRRING_ROUNDS; index++) {
    const unit = index < text.length ? text.charCodeAt(index) : index;
    const fresh = scramble((a ^ unit) + d);
    a = b;
    b = c;
    c = d;
    d = fresh;
  }
  return [a, b, c, d];
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
