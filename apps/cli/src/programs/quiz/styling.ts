import {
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

/** The fields of a view that a server from the first release sends. */
type View = Pick<QuizView, "name" | "score"> & Partial<QuizView>;

export const styling: Styling<View, QuizNarration> = {
  event(event, text, width) {
    if (event.type === "asked" && QUESTIONS[event.question]?.usesCodonTable)
      return `${text}\nType help for the codon table.`;
    if (event.type !== "answered") return text;
    return event.correct ? colours.green(text) : `${text}\n\n${drawAlignment(event, width)}`;
  },

  status: ({ score }, { name }) => (name === "menu" ? `score ${score}` : undefined),

  choice(choice, { questions }) {
    const question = questionOf(choice);
    const totals = question && questions?.[question];
    return totals?.attempts ? totalsInWords(totals) : undefined;
  },

  closing({ name, review }, renamed) {
    if (!review) return undefined;

    const { question, length } = review.practice;
    const flags = ["--questions", question, "--length", String(length), "--name", renamed ?? name ?? ""];
    if (review.mistake) flags.push("--mistake", review.mistake.diagnosis);
    return `  ${commandLine(["parlor", "quiz", ...flags])}`;
  },
};
