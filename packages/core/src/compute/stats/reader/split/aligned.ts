// Rows whose cells are separated by spaces. A label such as "New York" may have spaces of its own.
import { isMissing } from "../cell/kinds.ts";
import { isComment, type Row, unquoted } from "./rows.ts";

type Split = (text: string) => string[];

/** "5", "-$5" and "2024-01-01" do, while "m1" does not. */
const BEGINS_AS_NUMBER = /^[^A-Za-z\d]*\d/;
/** Titles are looked for in this many lines. */
const MOST_TITLE_LINES = 40;

const isValue = (word: string): boolean => BEGINS_AS_NUMBER.test(word) || isMissing(word);

const atEverySpace: Split = (text) => text.match(/"[^"]*"(?![^ \t])|[^ \t]+/g) ?? [];

/** At two spaces or more, and between numbers. */
const atGaps: Split = (text) =>
  text.split(/ [ \t]+|\t[ \t]*/).flatMap((part) => {
    const words = atEverySpace(part);
    return words.every(isValue) ? words : [words.join(" ")];
  });

/** At every space but those between two words. */
const aroundValues: Split = (text) => {
  const cells: string[] = [];
  let wasWord = false;
  for (const word of atEverySpace(text)) {
    cells.push(wasWord && !isValue(word) ? `${cells.pop()} ${word}` : word);
    wasWord = !isValue(word);
  }
  return cells;
};

function hasValue(text: string): boolean {
  return atGaps(text).some(isValue) || (!/ {2}/.test(text.trim()) && atEverySpace(text).some(isValue));
}

/** The commonest number of cells that a way of splitting gives, and how many lines have it. */
function fitOf(split: Split, lines: string[]): { split: Split; width: number; lines: number } {
  const counts = new Map([[0, 0]]);
  for (const { length } of lines.map(split)) counts.set(length, (counts.get(length) ?? 0) + 1);
  // A tie goes to the later lines, since titles come first.
  const [width, count] = [...counts].reduce((most, next) => (next[1] >= most[1] ? next : most));
  return { split, width, lines: count };
}

/** Chooses how to split from a file's opening lines. `data` are those of them that may be data. */
export function alignedRows(opening: string[], data: string[]): (text: string, line: number) => Row {
  const lines = data.filter(hasValue);
  const [gaps, spaces, values] = [
    fitOf(atGaps, lines),
    fitOf(atEverySpace, lines),
    fitOf(aroundValues, lines),
  ];
  const isGapped = gaps.width >= values.width && 2 * gaps.lines >= lines.length;
  const { split, width } = isGapped ? gaps : spaces.lines >= values.lines ? spaces : values;

  /** A header has a name for each column, or like R's, for each but the first. Other words are one cell. */
  function names(text: string): string[] | undefined {
    const ways = [atGaps(text), atEverySpace(text)];
    return ways.find(({ length }) => length === width) ?? ways.find(({ length }) => length === width - 1);
  }
  const headerIndex = opening
    .slice(0, MOST_TITLE_LINES)
    .findIndex(
      (text) => !isComment({ line: 0, cells: [text] }) && !hasValue(text) && text.trim() && names(text),
    );

  function cellsOf(text: string, line: number): string[] {
    if (isComment({ line, cells: [text] })) return [text];

    const cells = split(text);
    if (cells.length === width) return cells;
    if (!hasValue(text)) return names(text) ?? [text];
    if (line <= headerIndex) return [text];
    return [aroundValues(text), atGaps(text)].find(({ length }) => length === width) ?? cells;
  }
  return (text, line) => ({ line, cells: cellsOf(text, line).map(unquoted) });
}
