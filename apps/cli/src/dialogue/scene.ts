import type { Cell, Prompt, Scene, Tone } from "@parlor/core/engine";
import { printable } from "@parlor/core/text";
import { alignColumns } from "../columns.ts";
import { colours } from "../terminal.ts";

/** Each tone has marks of its own around the text, so that none depends on colour. */
const TONE_STYLES = new Map<
  Tone | undefined,
  [before: string, after: string, paint: (text: string) => string]
>([
  ["good", ["[", "]", colours.green]],
  ["near", ["(", ")", colours.yellow]],
  ["bad", ["-", "-", colours.red]],
  ["first", ["<", ">", colours.cyan]],
  ["second", ["{", "}", colours.magenta]],
]);
const EXPLAINED = ["good", "near", "bad"] as const;

export function drawScene({ rows, facts = [] }: Scene, prompt: Prompt | null): string {
  const cells = rows.map((row) => row.map((cell) => toned(shownIn(cell, prompt), cell.tone)));
  const legend = EXPLAINED.filter((tone) => rows.flat().some((cell) => cell.tone === tone)).map((tone) =>
    toned(tone, tone),
  );
  const lines = [
    ...alignColumns(cells, " "),
    ...(legend.length > 0 ? [legend.join(" ")] : []),
    ...facts.map(({ label, value }) => printable(`${label}: ${value}`)),
  ];
  return lines.map((line) => `\n  ${line}`).join("");
}

/** What a cell shows. An empty one shows what to type for it, if it can be chosen. */
export function shownIn({ text, choice }: Cell, prompt: Prompt | null): string {
  const offered = prompt?.choices?.find(({ value }) => value === choice);
  return printable(text).trim() || printable(offered?.key ?? offered?.value ?? "·");
}

function toned(text: string, tone: Tone | undefined): string {
  const [before, after, paint] = TONE_STYLES.get(tone) ?? [" ", " ", String];
  return paint(before + text + after);
}
