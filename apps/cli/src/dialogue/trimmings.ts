import type { Prompt, UpdateEvent } from "@parlor/core/engine";
import type { QuizView } from "@parlor/core/programs/quiz";
import type { RpsView } from "@parlor/core/programs/rps";
import { printable } from "@parlor/core/text";
import { colourBases, colours } from "../terminal.ts";

/** What the terminal adds to a program's own words. A program needs none to be playable. */
interface Trimmings {
  /** An event's text, dressed up. */
  event?(event: UpdateEvent, text: string, width: number): string;
  /** A few words beside the prompt, such as the running score. */
  status?(view: unknown, prompt: Prompt): string | undefined;
}

const quiz: Trimmings = {
  event(event, text, width) {
    if (event.type === "asked") return text.replace(/\S+$/, (strand) => colours.bold(colourBases(strand)));
    if (event.type !== "answered") return text;
    if (event.correct) return colours.green(text);

    const rows = lineUp(
      printable(String(event.expected)),
      printable(String(event.given)),
      Number(event.position),
      width,
    );
    return `${text}\n\n${rows}`;
  },
  status: (view, { name }) => (name === "menu" ? `score ${(view as QuizView).score}` : undefined),
};

const rps: Trimmings = {
  event: ({ type }, text) => (type === "revealed" ? text.replace(/(?<=\n).*(?=\n)/, colours.bold) : text),
  status: (view, { name }) => (name === "move" ? `score ${(view as RpsView).score.join("-")}` : undefined),
};

const castle: Trimmings = {
  event: ({ type }, text) =>
    type === "arrived" || type === "looked" ? `\n${text.replace(/^.*/, colours.bold)}` : text,
};

const complement: Trimmings = {
  event: ({ type }, text) =>
    type === "complemented" ? text.replace(/(?<=\s)[ACGT]+$/gim, colourBases) : text,
};

export const TRIMMINGS: ReadonlyMap<string, Trimmings> = new Map(
  Object.entries({ quiz, rps, castle, complement }),
);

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
