// The parts that Compress and Expand share.
import type { Dice, Part } from "../../../authoring.ts";
import { compressRuns } from "../../../compute/dna/index.ts";
import type { Column } from "../align.ts";
import { drawBases, piece } from "./bases.ts";
import type { Misconception } from "./rules.ts";

/** Matches a run such as 3A. A count at the very end stays with the last letter. */
export const RUN: RegExp = /\d*\D(?:\d+$)?|\d+/g;
export const RUN_OF_TWO_OR_MORE: RegExp = /(.)\1+/g;

/** A strand with no repeated base is its own compressed form, so copying it would be the right answer. */
export function drawWithRun(roll: Dice, length: number): string {
  for (;;) {
    const strand = drawBases(roll, length);
    if (length < 2 || compressRuns(strand) !== strand) return strand;
  }
}

export const COUNTS_IGNORED: Misconception = {
  answers: (strand) => [compressRuns(strand).replace(/\d/g, "")],
  description: "left out the counts",
  lesson: "You kept one letter of each run, and lost its count.",
};

export function runRule(verb: string): (column: Column) => Part[] {
  return ({ shown, expected }) =>
    shown === expected
      ? ["A lone ", piece(shown), " stays ", piece(expected)]
      : [piece(shown), ` ${verb} `, piece(expected)];
}

/** Reads counts as belonging to the letter before them, and moves them in front: C2A3 gives 2C3A. */
export function countsFirst(text: string): string {
  return text.replace(/(\D)(\d+)/g, "$2$1");
}

/** A count with no letter after it is left out. */
export function runsOf(text: string): { letter: string; count: number }[] {
  return Array.from(text.matchAll(/(\d*)(\D|$)/g)).flatMap(([, count, letter]) =>
    letter ? { letter, count: count ? Number(count) : 1 } : [],
  );
}

/** Call this only for a text whose counts are known to be small. */
export function expanded(text: string): string {
  return runsOf(text)
    .map(({ letter, count }) => letter.repeat(count))
    .join("");
}
