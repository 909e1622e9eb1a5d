// Splits lines whose cells are separated by spaces. A label such as "New York" has spaces of its own, so there
// are three ways to split, and the one that gives most lines the same number of cells is used.

import { isMissing } from "../values/cell.ts";
import { commonest, isComment } from "./shape.ts";

type Split = (line: string) => string[];

/** Titles are looked for in this many lines. */
const MAX_TITLE_LINES = 40;

/** "5", "-$5", "2024-01-01" and "NA" are values, while "m1" is not. */
const isValue = (word: string): boolean => /^[^A-Za-z\d]*\d/.test(word) || isMissing(word);

const atEverySpace: Split = (line) => line.match(/"[^"]*"(?![^ \t])|[^ \t]+/g) ?? [];

/** Splits at two spaces or more, and between values. */
const atWideGaps: Split = (line) =>
  line.split(/ [ \t]+|\t[ \t]*/).flatMap((part) => {
    const words = atEverySpace(part);
    return words.every(isValue) ? words : [words.join(" ")];
  });

/** Splits at every space but those between two words. */
const aroundValues: Split = (line) => {
  const cells: string[] = [];
  let wasWord = false;
  for (const word of atEverySpace(line)) {
    cells.push(wasWord && !isValue(word) ? `${cells.pop()} ${word}` : word);
    wasWord = !isValue(word);
  }
  return cells;
};

function hasValue(line: string): boolean {
  return (line.includes("  ") ? atWideGaps(line) : atEverySpace(line)).some(isValue);
}

/** Chooses how to split from the trimmed opening lines. `data` are those of them that may hold data. */
export function alignedSplit(opening: string[], data: string[]): (line: string, number: number) => string[] {
  const lines = data.filter(hasValue);
  const fit = (split: Split): { split: Split; value: number; count: number } => ({
    split,
    ...commonest(lines.map((line) => split(line).length)),
  });
  const [gaps, spaces, values] = [fit(atWideGaps), fit(atEverySpace), fit(aroundValues)];
  const hasGaps = gaps.value >= values.value && 2 * gaps.count >= lines.length;
  const { split, value: width } = hasGaps ? gaps : spaces.count >= values.count ? spaces : values;

  /** A header has a name for each column, or as R writes it, for each but the first. */
  function names(line: string): string[] | undefined {
    const ways = [atWideGaps(line), atEverySpace(line)];
    return ways.find(({ length }) => length === width) ?? ways.find(({ length }) => length === width - 1);
  }
  const linesAboveHeader = opening
    .slice(0, MAX_TITLE_LINES)
    .findIndex((line) => line !== "" && !isComment([line]) && !hasValue(line) && names(line));

  return (line, number) => {
    if (isComment([line])) return [line];

    const cells = split(line);
    if (cells.length === width) return cells;
    if (!hasValue(line)) return names(line) ?? [line];
    if (number <= linesAboveHeader) return [line];

    const exact = [aroundValues(line), atWideGaps(line)].find(({ length }) => length === width);
    // Words after a full row are a remark, such as "late".
    const hasRemark =
      cells.length > width && isValue(cells[width - 1] ?? "") && !cells.slice(width).some(isValue);
    return exact ?? (hasRemark ? cells.slice(0, width) : cells);
  };
}
