import { BASE_RULES, COPIED, complemented, piece, REVERSE_COMPLEMENTED, reversed } from "./bases.ts";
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
  // A reversed base does not come from the one above it, so the question is shown without gaps.
  lineUp: (answer) =>
    BASE_RULES.lineUp(answer).map((column, index) => ({ ...column, shown: answer.shown.charAt(index) })),
  explanation: ({ expected }, place) => [`Base ${place} from the end is `, piece(expected)],
} satisfies QuestionRules;
