import type { Dice } from "../../../authoring.ts";
import { unlabelled, withUracil } from "../../../compute/dna/index.ts";
import {
  BASE_RULES,
  COPIED,
  complemented,
  drawBases,
  parseBases,
  piece,
  REVERSE_COMPLEMENTED,
  reversed,
  WRONG_PAIRS,
} from "./bases.ts";
import type { QuestionRules } from "./rules.ts";

/** From this length a template has two As, so that one stray T is not taken for the habit of writing T. */
const LONG_ENOUGH_FOR_TWO = 4;

export const transcribe = {
  ...BASE_RULES,
  number: 6,
  label: "Transcribe",
  points: 2,
  task: "From 5′ to 3′, write the mRNA that pairs with the template",
  example: "TACGGA",
  noun: "template strand",
  ends: ["3′", "5′"],
  keys: "ACGTU",
  readsFrom: "left",
  draw,
  solve,
  strandFromAnswer: (expected) => complemented(expected.replaceAll("U", "T")),
  parse(text) {
    const found = unlabelled(text);
    // The label becomes spaces, so that a refusal's position counts from the start of what was typed.
    return found.ok
      ? parseBases(found.value.strand.replace(/^(?=.)/, " ".repeat(found.value.offset)), "ACGTU")
      : found;
  },
  misconceptions: {
    kept_thymine: {
      fits: (strand, given) => given === complemented(strand),
      description: "wrote T in the mRNA, in place of U",
      lesson: "Your pairs are right for DNA, but RNA has U in place of T.",
    },
    copied: COPIED,
    copied_with_u: {
      fits: (strand, given) => given === withUracil(strand),
      description: "copied the template, changing only T to U",
      lesson:
        "You copied the template with U for T. The mRNA pairs with the template, so every base changes.",
    },
    reverse_complemented: {
      ...REVERSE_COMPLEMENTED,
      fits: (strand, given) => withUracil(given) === reversed(solve(strand)),
      lesson:
        "You wrote the mRNA backwards. The template is shown from 3′, so the mRNA starts under its first base.",
    },
    wrong_pairs: {
      ...WRONG_PAIRS,
      lesson: "You kept to one pairing, but not the right one. A gives U, T gives A, and C and G swap.",
    },
  },
  explanation: ({ shown, expected }) => [piece(shown), " pairs with ", piece(expected)],
} satisfies QuestionRules;

function solve(strand: string): string {
  return withUracil(complemented(strand));
}

/** A template on which each misconception gives a wrong answer of its own. That takes three bases. */
function draw(roll: Dice, length: number): string {
  for (;;) {
    const strand = drawBases(roll, length);
    const answers = [
      solve(strand),
      complemented(strand),
      strand,
      withUracil(strand),
      reversed(solve(strand)),
    ];
    const isTelling =
      length < 3 ? strand.includes("A") || strand.includes("T") : new Set(answers).size === answers.length;
    if (isTelling && (length < LONG_ENOUGH_FOR_TWO || /A.*A/.test(strand))) return strand;
  }
}
