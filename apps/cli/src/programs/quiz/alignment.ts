import { type Column, type GradedAnswer, isWrong, lineUp } from "@parlor/core/programs/quiz";
import { printable } from "@parlor/core/text";
import { colourBases } from "../../terminal.ts";

const ROWS = [
  ["  Asked  ", "shown"],
  ["  Right  ", "expected"],
  ["  Yours  ", "given"],
] as const;
const MARGIN = ROWS[0][0].length;
const MAX_BLOCKS = 4;

/**
 * The question above both answers, with a caret under each difference and a dash for what is missing.
 * A long one is cut into blocks as wide as the screen, and only those with a difference are shown.
 */
export function drawAlignment(attempt: GradedAnswer, width: number): string {
  const room = Math.max(width - MARGIN, 8);
  const all = lineUp(attempt);
  // Runs and codons need space between them, and single bases do not.
  const gap = all.every(({ shown, expected }) => shown.length <= 1 && expected.length <= 1) ? "" : " ";
  const hasFrame = all.some(({ isUnread }) => isUnread);
  const widthOf = (column: Column): number =>
    Math.min(Math.max(...ROWS.map(([, row]) => column[row].length)), room - 1);

  const blocks: { first: number; columns: Column[] }[] = [];
  let used = room;
  for (const [place, column] of all.entries()) {
    const needed = widthOf(column) + gap.length;
    if (used + needed > room) {
      blocks.push({ first: place + 1, columns: [] });
      used = 0;
    }
    blocks.at(-1)?.columns.push(column);
    used += needed;
  }

  function draw({ first, columns }: (typeof blocks)[number]): string {
    const line = (cell: (column: Column) => string): string =>
      columns
        .map((column) => fit(cell(column), widthOf(column)))
        .join(gap)
        .trimEnd();
    return [
      ...(blocks.length > 1 ? [`  From column ${first}:`] : []),
      ...(hasFrame
        ? [`  Frame  ${line((column) => (column.isUnread || column.shown === "" ? "" : "[-]"))}`]
        : []),
      ...ROWS.filter(([, row]) => all.some((column) => column[row])).map(([label, row]) => {
        const text = line((column) => column[row] || (row === "shown" || column.isUnread ? "" : "-"));
        return label + (hasFrame && row !== "shown" ? text : colourBases(text));
      }),
      " ".repeat(MARGIN) + line((column) => (isWrong(column) ? "^".repeat(widthOf(column)) : "")),
    ].join("\n");
  }

  const wrong = blocks.filter(({ columns }) => columns.some(isWrong));
  const unshown = wrong.slice(MAX_BLOCKS).flatMap(({ columns }) => columns.filter(isWrong)).length;
  return [...wrong.slice(0, MAX_BLOCKS).map(draw), ...(unshown > 0 ? [`  And ${unshown} more.`] : [])].join(
    "\n",
  );
}

/** A server's text is untrusted, so it passes through `printable`. */
function fit(text: string, width: number): string {
  return printable(text.length > width ? `${text.slice(0, width - 1)}…` : text).padEnd(width);
}
