// The parts that are shared by the questions about an mRNA's codons.
import type { Dice } from "../../../authoring.ts";
import { aminoAcidName, aminoAcidOf, CODON_ROWS, CODONS } from "../../../compute/dna/index.ts";
import { STOP } from "./amino-acids.ts";

export const STOP_CODONS = CODONS.filter((codon) => aminoAcidName(codon) === STOP);
export const SENSE_CODONS = CODONS.filter((codon) => aminoAcidName(codon) !== STOP);

export const CODON_TABLE = CODON_ROWS.map((row) =>
  row
    .map(
      (codon) =>
        `${codon} ${STOP_CODONS.includes(codon) ? `${STOP} ` : `${aminoAcidName(codon)} ${aminoAcidOf(codon)}`}`,
    )
    .join("  ")
    .trimEnd(),
).join("\n");

/** How many codons stand between the start and the stop. */
export function codonsFor(length: number): number {
  return Math.ceil(length / 3);
}

export function codonsIn(bases: string): string[] {
  return bases.match(/.../g) ?? [];
}

export function drawOne<Item>(roll: Dice, items: readonly Item[]): Item {
  return items[roll(0, items.length - 1)] as Item;
}
