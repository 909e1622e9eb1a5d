import { withUracil } from "../../../compute/dna/index.ts";
import { diagramOf } from "../diagram.ts";
import {
  BASE_RULES,
  COPIED,
  complemented,
  drawTelling,
  parseLabelled,
  reversed,
  WRONG_PAIRS,
  withBases,
} from "./bases.ts";
import type { QuestionRules } from "./rules.ts";

export const replicate = {
  ...BASE_RULES,
  number: 8,
  label: "Replicate",
  points: 2,
  task: "From its own 5′ end, write the new strand of DNA that pairs with this one",
  example: "ACTG",
  ends: ["5′", "3′"],
  keys: "ACGTU",
  draw: (roll, length) =>
    drawTelling(roll, length, 2, (strand) => [
      solve(strand),
      complemented(strand),
      withUracil(solve(strand)),
      strand,
      reversed(strand),
    ]),
  solve,
  strandFromAnswer: solve,
  parse: parseLabelled,
  misconceptions: {
    not_antiparallel: {
      answers: (strand) => [complemented(strand)],
      description: "wrote the new strand from its 3′ end",
      lesson:
        "Your pairs are right, but the two strands run in opposite directions. The new one starts opposite the 3′ end.",
    },
    copied: COPIED,
    reversed_instead: {
      answers: (strand) => [reversed(strand)],
      description: "reversed the strand without pairing its bases",
      lesson: "You turned the strand round, but each base also needs its partner.",
    },
    used_uracil: {
      answers: (strand) => [solve(strand), complemented(strand)].map(withUracil),
      description: "wrote uracil in DNA, in place of thymine",
      lesson: withBases`Replication makes DNA, which has ${"T"}. Only RNA has ${"U"}.`,
    },
    wrong_pairs: {
      ...WRONG_PAIRS,
      answers: (strand) => WRONG_PAIRS.answers(reversed(strand)),
      fits: (strand, given, expected) => WRONG_PAIRS.fits(reversed(strand), given, expected),
    },
  },
  // The strand that was asked about is left out, since above the answers it would look like false pairs.
  lineUp: (answer) => BASE_RULES.lineUp({ ...answer, shown: "" }),
  explanation: ({ expected }, place) => [
    `Base ${place} from the old strand's 3′ end `,
    ...withBases`is ${complemented(expected)}, which pairs with ${expected}`,
  ],
  diagram: (shown) =>
    diagramOf(
      ["Old", "New"],
      [
        ["5′", ...shown, "3′"],
        ["3′", ...complemented(shown), "5′"],
      ],
    ),
} satisfies QuestionRules;

function solve(strand: string): string {
  return complemented(reversed(strand));
}
