import {
  BASE_RULES,
  COPIED,
  complemented,
  piece,
  REVERSE_COMPLEMENTED,
  reversed,
  WRONG_PAIRS,
  withBases,
} from "./bases.ts";
import type { QuestionRules } from "./rules.ts";

export const complement = {
  ...BASE_RULES,
  number: 1,
  label: "Complement",
  points: 2,
  task: withBases`Swap ${"A"} with ${"T"}, and ${"C"} with ${"G"}`,
  example: "TAGCC",
  readsFrom: "left",
  solve: complemented,
  strandFromAnswer: complemented,
  misconceptions: {
    copied: COPIED,
    reversed_instead: {
      answers: (strand) => [reversed(strand)],
      description: "reversed instead of complementing",
      lesson: "You reversed the strand. A complement keeps the order and swaps the letters.",
    },
    reverse_complemented: REVERSE_COMPLEMENTED,
    wrong_pairs: WRONG_PAIRS,
  },
  explanation: ({ shown, expected }) => [piece(shown), " pairs with ", piece(expected)],
} satisfies QuestionRules;
