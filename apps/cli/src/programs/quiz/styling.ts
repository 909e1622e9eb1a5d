import {
  practiceOptions,
  QUESTIONS,
  type QuizNarration,
  type QuizView,
  questionOf,
  totalsInWords,
} from "@parlor/core/programs/quiz";
import { commandLine } from "../../command-line.ts";
import type { Styling } from "../../dialogue/screen.ts";
import { colours } from "../../terminal.ts";
import { drawAlignment } from "./alignment.ts";

export const styling: Styling<QuizView, QuizNarration> = {
  event(event, text, width) {
    if (event.type === "asked" && QUESTIONS[event.question]?.usesCodonTable)
      return `${text}\nType help for the codon table.`;
    if (event.type !== "answered") return text;
    if (event.correct) return text.replace(/.*/, (verdict) => colours.green(verdict));
    return QUESTIONS[event.question]?.choices ? text : `${text}\n\n${drawAlignment(event, width)}`;
  },

  status: ({ score }, { name }) => (name === "menu" ? `score ${score}` : undefined),

  choice(choice, { questions, each }) {
    const question = questionOf(choice);
    const totals = question && questions[question];
    if (!totals?.attempts) return undefined;
    return each ? `${totals.right} right` : totalsInWords(totals);
  },

  closing({ name, review }, renamed) {
    if (!review) return undefined;

    const options = { ...practiceOptions(review), name: renamed ?? name ?? "" };
    const flags = Object.entries(options).flatMap(([option, value]) => [`--${option}`, value]);
    return `  ${commandLine(["parlor", "quiz", ...flags])}`;
  },
};
