import { isMissing, isNumber } from "./cells.ts";
import { type NumberOptions, namesMarks } from "./options.ts";

const DELIMITERS = ["\t", ";", ","];
const QUOTED = /"((?:[^"]|""){0,2000})"/g;
/** Enough of a line to show what separates its cells. */
const SEEN_CHARACTERS = 20_000;

/** What separates the cells of a file that begins with these lines. A list of one value a line has nothing. */
export function findDelimiter(opening: string[], options: NumberOptions): string | undefined {
  const named = /^"?sep=(.)"?[,;\t]*$/i.exec(opening[0] ?? "")?.[1];
  if (named && named !== '"') return named;

  const lines = opening
    .map((line) => line.slice(0, SEEN_CHARACTERS))
    .join("\n")
    .replace(QUOTED, (_, inside: string) => (isNumber(inside) ? "0" : "text"))
    .split("\n")
    .filter((line) => line.trim() !== "");

  // A delimiter is judged by how many lines it cuts a number out of.
  const [tabs, semicolons, commas] = DELIMITERS.map(
    (delimiter) =>
      lines.filter((line) => line.includes(delimiter) && line.split(delimiter).some(isNumber)).length,
  ) as [number, number, number];
  const whole = lines.filter((line) => isNumber(line) && !line.includes("\t")).length;

  const best = Math.max(tabs, semicolons, commas, whole);
  if (best === 0)
    return DELIMITERS.find((mark) => lines.length > 0 && lines.every((line) => line.includes(mark)));

  const byHeader = headerDelimiter(lines);
  if (byHeader) return byHeader;

  // Commas turn up in titles and inside numbers, so they win only by a wide margin.
  if (2 * Math.max(tabs, semicolons) > best) return tabs >= semicolons ? "\t" : ";";
  if (commas === 0 || commas > whole) return commas > 0 ? "," : undefined;
  return commas === whole && isCommaTable(lines, options) ? "," : undefined;
}

/** A header with one kind of separator, which cuts the first row of data into as many cells, is believed. */
function headerDelimiter(lines: string[]): string | undefined {
  const first = lines.findIndex((line) => line.split(/[\t;,]/).some(isNumber));
  const [header = "", data = ""] = [lines[first - 1], lines[first]];
  // In a title, a space follows a comma or a semicolon.
  const [only, another] = DELIMITERS.filter((mark) => header.includes(mark));
  if (!only || another || header.includes(`${only} `)) return undefined;
  return header.split(only).length === data.split(only).length ? only : undefined;
}

/** Every line is like `1,5`. Those are two cells if the header has two, or if a column is asked for by number. */
function isCommaTable(lines: string[], options: NumberOptions): boolean {
  const header = lines.slice(0, lines.findIndex(isNumber)).findLast((line) => !isMissing(line)) ?? "";
  if (namesMarks(options)) return /,\S/.test(header);
  return header.includes(",") || /^\d+$/.test(options.column ?? "");
}
