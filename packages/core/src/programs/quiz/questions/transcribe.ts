import { withUracil } from "../../../compute/dna/index.ts";
import {
  BASE_RULES,
  COPIED,
  complemented,
  drawTelling,
  parseLabelled,
  piece,
  REVERSE_COMPLEMENTED,
  reversed,
  WRONG_PAIRS,
  withBases,
} from "./bases.ts";
import type { QuestionRules } from "./rules.ts";

export const transcribe = {
  ...BASE_RULES,
  number: 6,
  label: "Transcribe",
  points: 2,
  task: "From 5′ to 3′, write the mRNA that pairs with the template",
  example: "TACGGA",
  ask: "Transcribe this template strand",
  ends: ["3′", "5′"],
  keys: "ACGTU",
  readsFrom: "left",
  draw: (roll, length) =>
    drawTelling(roll, length, 3, (strand) => [
      solve(strand),
      complemented(strand),
      strand,
      withUracil(strand),
      reversed(solve(strand)),
    ]),
  solve,
  strandFromAnswer: (expected) => complemented(expected.replaceAll("U", "T")),
  parse: parseLabelled,
  misconceptions: {
    kept_thymine: {
      answers: (strand) => [complemented(strand)],
      description: "wrote thymine in the mRNA, in place of uracil",
      lesson: withBases`Your pairs are right for DNA, but RNA has ${"U"} in place of ${"T"}.`,
    },
    copied: COPIED,
    copied_with_u: {
      answers: (strand) => [withUracil(strand)],
      description: "copied the template, changing only thymine to uracil",
      lesson: withBases`You copied the template with ${"U"} for ${"T"}. The mRNA pairs with the template, so every base changes.`,
    },
    reverse_complemented: {
      ...REVERSE_COMPLEMENTED,
      answers: (strand) => [reversed(solve(strand))],
      fits: (strand, given) => withUracil(given) === reversed(solve(strand)),
      lesson:
        "You wrote the mRNA backwards. The template is shown from 3′, so the mRNA starts under its first base.",
    },
    wrong_pairs: {
      ...WRONG_PAIRS,
      answers: (strand) => WRONG_PAIRS.answers(strand).map(withUracil),
      lesson: withBases`You kept to one pairing, but not the right one. ${"A"} gives ${"U"}, ${"T"} gives ${"A"}, and ${"C"} and ${"G"} swap.`,
    },
  },
  explanation: ({ shown, expected }) => [piece(shown), " pairs with ", piece(expected)],
} satisfies QuestionRules;

function solve(strand: string): string {
  return withUracil(complemented(strand));
}
