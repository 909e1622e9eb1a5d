import {
  BASE_RULES,
  COPIED,
  complemented,
  lineUpReversed,
  piece,
  REVERSE_COMPLEMENTED,
  reversed,
} from "./bases.ts";
import type { QuestionRules } from "./rules.ts";

export const reverse = {
  ...BASE_RULES,
  number: 2,
  label: "Reverse",
  points: 2,
  task: "Write the bases in reverse order",
  example: "AATCG",
  readsFrom: "right",
  solve: reversed,
  strandFromAnswer: reversed,
  misconceptions: {
    copied: COPIED,
    complemented_instead: {
      answers: (strand) => [complemented(strand)],
      description: "complemented instead of reversing",
      lesson: "You swapped the letters. A reverse keeps the letters and turns their order round.",
    },
    reverse_complemented: REVERSE_COMPLEMENTED,
  },
  lineUp: lineUpReversed,
  explanation: ({ expected }, place) => [`Base ${place} from the end is `, piece(expected)],
} satisfies QuestionRules;
