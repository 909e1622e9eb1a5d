import type { QuizNarration, QuizView } from "@parlor/core/programs/quiz";
import { printable } from "@parlor/core/text";
import type { Styling } from "../../dialogue/styling.ts";
import { colourBases, colours } from "../../terminal.ts";

export const styling: Styling<QuizView, QuizNarration> = {
  event(event, text, width) {
    if (event.type !== "answered") return text;
    if (event.position === null) return colours.green(text);
    return `${text}\n\n${lineUp(printable(event.expected), printable(event.given), event.position, width)}`;
  },
  status: ({ score }, { name }) => (name === "menu" ? `score ${score}` : undefined),
};

/** The wrong answer under the right one, with a caret at the first difference. Long ones show that part. */
function lineUp(expected: string, given: string, position: number, width: number): string {
  const margin = "  Right  ".length;
  const room = Math.max(width - margin - 2, 4);
  const start = position <= room ? 0 : position - Math.floor(room / 2);

  const cut = (strand: string): string =>
    (start > 0 ? "…" : "") +
    colourBases(strand.slice(start, start + room)) +
    (strand.length > start + room ? "…" : "");
  const caret = `${" ".repeat(margin + position - 1 - start + (start > 0 ? 1 : 0))}^`;
  return [`  Right  ${cut(expected)}`, `  Yours  ${cut(given)}`, caret].join("\n");
}
