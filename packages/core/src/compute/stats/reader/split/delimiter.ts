// What separates a file's cells, judged from its opening lines.
import { isMissing, isNumber, quantityOf } from "../cell/kinds.ts";
import { type NumberOptions, namesMarks } from "../options.ts";
import { nameKey, startsLikeSummary } from "../range/labels.ts";

const MARKS = ["\t", ";", ","];
const QUOTED = /"((?:[^"]|""){0,2000})"/g;
/** Enough of a line to show what separates its cells. */
const SEEN_CHARACTERS = 20_000;

/** What Excel's "sep=;" first line names. */
export function namedDelimiter(firstLine: string): string | undefined {
  return /^"?sep=([\x80-\xff]+|[^"])"?[,;\t]*$/i.exec(firstLine)?.[1];
}

/** A mark, or " " for columns aligned with spaces. A list of one value a line has none. */
export function findDelimiter(opening: string[], options: NumberOptions): string | undefined {
  const lines = opening
    .map((line) => line.slice(0, SEEN_CHARACTERS))
    .join("\n")
    .replace(QUOTED, (_, inside: string) => (isValue(inside) ? "0" : "text"))
    .split("\n")
    .filter((line) => line.trim() !== "");

  const mark = findMark(lines, options);
  // Without a header to say so, a comma inside every number is no separator: "1|2,5" or "2001  371,3".
  const mayGiveWay = mark === undefined || (mark === "," && headerMark(lines) !== ",");
  const hasCommaRows = mark && lines.some((line) => !line.includes("|") && /,(\S|$)/.test(line));
  if (isFramed(lines) || (mayGiveWay && !hasCommaRows && separates(lines, /\|/, mark))) return "|";
  return mayGiveWay && isAligned(lines, mark, options) ? " " : mark;
}

/** Whether rows have a bar at each end, as in Markdown. */
export function isFramed(lines: string[]): boolean {
  const barred = lines.filter((line) => line.includes("|"));
  return barred.length > 1 && barred.every((line) => /^\s*\|.*\|\s*$/.test(line));
}

function isValue(cell: string): boolean {
  return quantityOf(cell) !== undefined;
}

function findMark(lines: string[], options: NumberOptions): string | undefined {
  // Titles such as "Marks, 3 classes" have quantities in them, so those count only where numbers are few.
  const count = (test: (cell: string) => boolean): number =>
    lines.filter((line) => test(line) || line.split(/[\t;,]/).some(test)).length;
  const isData = 2 * count(isNumber) >= count(isValue) ? isNumber : isValue;

  // A mark is judged by how many lines it cuts a number out of.
  const [tabs, semicolons, commas] = MARKS.map(
    (mark) =>
      lines.filter((line) => line.includes(mark) && line.split(mark).some(mark === "," ? isData : isValue))
        .length,
  ) as [number, number, number];
  const wholeLines = lines.filter((line) => isValue(line) && !line.includes("\t"));
  const whole = wholeLines.filter((line) => isData(line) || line.includes(",")).length;

  const best = Math.max(tabs, semicolons, commas, whole);
  if (best === 0) return MARKS.find((mark) => lines.length > 0 && lines.every((line) => line.includes(mark)));

  const byHeader = headerMark(lines);
  if (byHeader) return byHeader;

  // Commas turn up in titles and inside numbers, so they win only by a wide margin.
  if (2 * Math.max(tabs, semicolons) > best) return tabs >= semicolons ? "\t" : ";";
  if (commas === 0 || commas > whole) return commas > 0 ? "," : undefined;
  return commas === whole && isCommaTable(lines, options) ? "," : undefined;
}

/** A header with one kind of separator, which cuts the first row of data into as many cells, is believed. */
function headerMark(lines: string[]): string | undefined {
  const firstWith = (test: (cell: string) => boolean): number =>
    lines.findIndex((line) => line.split(/[\t;,]/).some(test));
  const first = firstWith(isNumber) < 0 ? firstWith(isValue) : firstWith(isNumber);
  const [header = "", data = ""] = [lines[first - 1], lines[first]];
  // In a title, a space follows a comma or a semicolon.
  const [only, another] = MARKS.filter((mark) => header.includes(mark));
  if (!only || another || header.includes(`${only} `)) return undefined;
  return header.split(only).length === data.split(only).length ? only : undefined;
}

/** The line above the first that is one number. */
function lineAboveNumbers(lines: string[]): string {
  return (
    lines
      .slice(0, lines.findIndex(lines.some(isNumber) ? isNumber : isValue))
      .findLast((line) => !isMissing(line)) ?? ""
  );
}

/** Every line is like `1,5`. Those are two cells if the header has two, or if a column is asked for by number. */
function isCommaTable(lines: string[], options: NumberOptions): boolean {
  const header = lineAboveNumbers(lines);
  // This is how pandas heads one unnamed column.
  if (lines[0] === ",0") return true;
  if (namesMarks(options)) return /,\S/.test(header);
  return header.includes(",") || /^\d+$/.test(options.column ?? "");
}

/** The lines that may be data. In a list, "Trial 2" may come above the numbers, and "Total 9" below. */
function dataLines(lines: string[]): string[] {
  const data = lines.filter((line) => /\d/.test(line) && !startsLikeSummary(line)).map((line) => line.trim());
  const list = data.slice(data.findIndex(isValue));
  return list.every(isValue) ? list : data;
}

/** Whether a separator cuts a number out of most data lines, and leaves any `mark` only inside numbers. */
function separates(lines: string[], separator: RegExp, mark: string | undefined): boolean {
  const data = dataLines(lines);
  const cut = data.filter((line) => {
    const cells = line.split(separator);
    // "5 kg" is one value.
    if (cells.length < 2 || !(isValue(line) ? cells.every(isValue) : cells.some(isValue))) return false;
    return !mark || cells.every((cell) => !cell.includes(mark) || isValue(cell));
  });
  return 2 * cut.length > data.length;
}

function isAligned(lines: string[], mark: string | undefined, options: NumberOptions): boolean {
  if (!separates(lines, /\s+/, mark)) return false;

  const data = dataLines(lines);
  if (mark) {
    // "Room 12,5" is a label and a number, unless the spaces are wide, or every word is a number, or a header
    // or an option says otherwise.
    if (data.some((line) => /\S {2}/.test(line) || /^(-?\d[\d.,]* )+-?\d[\d.,]*$/.test(line))) return true;
    const header = lines[lines.findIndex((line) => /\d/.test(line)) - 1] ?? "";
    return mayHaveDecimalCommas(data) && (Boolean(options.decimalComma) || /^[^,]*\S [^,]*$/.test(header));
  }
  if (!data.every(isValue)) return true;

  // Every line is like `1 250`. Those are two cells under two names, or if a column is asked for.
  const header = lineAboveNumbers(lines).trim();
  const { column } = options;
  if (namesMarks(options))
    return column !== undefined && column !== "1" && nameKey(column) !== nameKey(header);
  return column !== undefined || header.split(/\s+/).length === data[0]?.split(/\s+/).length;
}

/** Whether lines are like "Ada 12,5" and "Bo 13,5". "Week 1,5" and "Week 2,5" have numbered labels instead. */
export function mayHaveDecimalCommas(lines: string[]): boolean {
  const labels = lines.flatMap((line) => /^(\D[^,]*) [^\s,]*\d,\d+\S*$/.exec(line)?.[1] ?? []);
  return 2 * labels.length > lines.length && new Set(labels).size > 1;
}
