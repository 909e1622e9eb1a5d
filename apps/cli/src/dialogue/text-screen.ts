import { stripVTControlCharacters } from "node:util";
import { type Choice, type MarkedText, type MarkKind, spansOf, type UpdateEvent } from "@parlor/core/engine";
import { printable, printableLines } from "@parlor/core/text";
import { colourBases, colours } from "../terminal.ts";
import type { Screen, Styling } from "./screen.ts";

const MAX_WIDTH = 100;
const PIPE_WIDTH = 80;

const MARK_STYLES = new Map<MarkKind, (text: string) => string>([
  ["heading", colours.bold],
  ["strong", colours.bold],
  ["strand", (strand) => colours.bold(colourBases(strand))],
]);

/** Text from a save or a server is untrusted, so all of it passes through `printable` here. */
export async function textScreen(styling: Styling): Promise<Screen> {
  const wrap = process.stdout.isTTY ? (await import("wrap-ansi")).default : undefined;
  const width = (): number => Math.min(process.stdout.columns || PIPE_WIDTH, MAX_WIDTH);

  // Only a program from outside, whose ending is told here too, can have a scene.
  const scenes = styling.ending && (await import("./scene.ts"));
  let drawn: string | undefined;

  function write(text: string): void {
    // Wrapping line by line keeps the indentation of maps and menus.
    const lines = text.split("\n").map((line) => {
      if (stripVTControlCharacters(line).length <= width()) return line;

      const indent = line.slice(0, line.length - line.trimStart().length).slice(0, width() / 2);
      return wrap?.(line, width() - indent.length, { hard: true }).replace(/^/gm, indent) ?? line;
    });
    process.stdout.write(`${lines.join("\n")}\n`);
  }

  function showEvent(event: UpdateEvent): void {
    const text = styleMarks(event);
    write(styling.event?.(event, text, width()) ?? text);
  }

  return {
    announce: (text) => write(`\n${colours.bold(text)}`),

    showUpdate(update) {
      const { events, view, outcome, scene, prompt, seat } = update;
      events.forEach(showEvent);
      const picture = scene && scenes?.drawScene(scene, prompt);
      // Never wrapped, which would break its columns.
      if (picture && `${seat}${picture}` !== drawn) process.stdout.write(`${picture}\n`);
      if (picture) drawn = outcome ? undefined : `${seat}${picture}`;
      if (outcome && styling.ending) write(`\n${colours.bold(printable(styling.ending(update)))}`);
      const closing = outcome && styling.closing?.(view);
      // Never wrapped, as it may be a command to paste.
      if (closing) process.stdout.write(`${printableLines(closing)}\n`);
    },

    ask({ prompt, view, scene }) {
      if (!prompt)
        return write(
          colours.dim(`\nWaiting for the other player${styling.seats?.() ? "s" : ""}. Type quit to leave.`),
        );
      const inScene = scene?.rows
        .flat()
        .flatMap((cell) => (scenes?.shownIn(cell, prompt) === cell.choice ? (cell.choice ?? []) : []));
      const choices = prompt.choices?.filter(({ value }) => !inScene?.includes(value)) ?? [];

      // A question from the terminal app itself, such as whether to try again, has no view.
      const { status, choice }: Styling = view === null ? {} : styling;
      const heading = colours.bold(printableLines(prompt.text)) + aside(status?.(view, prompt));
      write(`\n${heading}${listChoices(choices, (offered) => choice?.(offered, view))}`);
    },

    refuse: ({ message }) => write(`${colours.red("!")} ${printableLines(message)}`),
  };
}

function aside(words: string | undefined): string {
  return words ? colours.dim(`  (${printable(words)})`) : "";
}

function styleMarks(narration: MarkedText): string {
  const spans = spansOf(narration);
  // A newer server may mark a kind of span that is not known here.
  const styled = spans.map(({ text, kind }) =>
    ((kind && MARK_STYLES.get(kind)) ?? String)(printableLines(text)),
  );
  return (spans[0]?.kind === "heading" ? "\n" : "") + styled.join("");
}

/** Numbered choices get a line each. Lettered ones, such as yes and no, fit on the prompt's line. */
function listChoices(choices: Choice[], noteOn: (choice: Choice) => string | undefined): string {
  const keyOf = (choice: Choice): string => printable(choice.key ?? choice.value);
  const items = choices.map((choice) => {
    const label = printable(choice.label);
    return (
      colours.cyan(`[${keyOf(choice)}]`) +
      (label === keyOf(choice) ? "" : ` ${label}`) +
      aside(noteOn(choice))
    );
  });
  const separator = choices.every((choice) => /^\p{L}$/u.test(keyOf(choice))) ? "  " : "\n  ";
  return items.map((item) => separator + item).join("");
}
