// Chooses what separates a text's cells, from its opening lines. The choice is the separator that cuts a value
// out of most lines. Where several do, the header decides, and then the order of `SEPARATORS`.

import { hasNumberStyle, type NumberOptions } from "../options.ts";
import { isMissing, isQuantity, quantityOf } from "../values/cell.ts";
import { labelKey, splitSummaryLine } from "./labels.ts";
import { commonest, filterOrKeepAll } from "./shape.ts";

/** A comma comes after the other marks, since it also turns up in titles and inside numbers. */
const SEPARATORS = ["\t", ";", "|", ",", " "];
const QUOTED = /"((?:[^"]|""){0,2000})"/g;
/** This much of a line is enough to show what separates its cells. */
const SEEN_CHARACTERS = 20_000;

interface Candidate {
  separator: string;
  /** The lines that it cuts a value out of. */
  data: string[];
  /** The line above those. */
  above: string;
  /** That line again, if it has as many cells as the data. */
  header: string | undefined;
}

/** What Excel's "sep=;" first line names. */
export function namedSeparator(firstLine: string): string | undefined {
  return /^"?sep=([^"])"?[,;\t]*$/i.exec(firstLine)?.[1];
}

/** Returns a mark, " " for columns aligned with spaces, or undefined for a list of one value a line. */
export function chooseSeparator(opening: string[], options: NumberOptions): string | undefined {
  const lines = opening
    .map((line) => line.slice(0, SEEN_CHARACTERS))
    .join("\n")
    .replace(QUOTED, (_, inside: string) => (isQuantity(inside) ? "0" : "text"))
    .split("\n");
  // A list's "Total: 9" must not make it a table.
  const judged = filterOrKeepAll(lines, (line) => !splitSummaryLine(line.trim()));

  const all = SEPARATORS.map((separator) => candidateFor(separator, judged));
  const most = Math.max(...all.map(({ data }) => data.length));
  const wholeLines = judged.filter((line) => isQuantity(line) && !line.includes("\t")).length;
  if (most === 0 && wholeLines === 0) {
    return ["\t", ";", ","].find((mark) => lines.every((line) => line.includes(mark)));
  }

  const viable = all.filter(({ data }) => 2 * data.length > Math.max(most, wholeLines));
  const best = chooseAmong(viable, options);
  if (!best) return undefined;

  const mayBeInsideNumbers = best.separator === "," || best.separator === " ";
  if (!mayBeInsideNumbers || best.data.length > wholeLines) return best.separator;
  return best.data.length === wholeLines && hasColumns(best, lines, options) ? best.separator : undefined;
}

function cut(line: string, separator: string): string[] {
  return separator === " " ? line.trim().split(/\s+/) : line.split(separator);
}

function candidateFor(separator: string, lines: string[]): Candidate {
  const data = lines.filter((line) => {
    const cells = cut(line, separator);
    // "5 kg" is one value.
    const isOneValue = separator === " " && quantityOf(line)?.unit && !cells.every(isQuantity);
    return cells.length > 1 && !isOneValue && cells.some(isQuantity);
  });
  const width = commonest(data.map((line) => cut(line, separator).length)).value;
  const first = lines.indexOf(data.find((line) => cut(line, separator).length === width) as string);
  const above = lines.slice(0, Math.max(first, 0)).findLast((line) => !isMissing(line.trim())) ?? "";
  return { separator, data, above, header: cut(above, separator).length === width ? above : undefined };
}

function chooseAmong(viable: Candidate[], options: NumberOptions): Candidate | undefined {
  // In a title, a space follows a comma or a semicolon.
  const headed = viable.find(
    ({ separator, header }) => header && separator !== " " && !header.includes(`${separator} `),
  );
  const best = headed ?? viable[0];
  const spaces = viable.find(({ separator }) => separator === " ");
  if (headed || best?.separator !== "," || !spaces) return best;

  // Commas give way to spaces if they are all inside numbers, and something else shows that they are decimal.
  const { data } = spaces;
  const isInsideNumbers = (line: string): boolean =>
    cut(line, " ").every((cell) => !cell.includes(",") || isQuantity(cell));
  if (2 * data.filter(isInsideNumbers).length <= data.length) return best;

  const isAligned = data.some((line) => /\S {2}/.test(line.trim()) || cut(line, " ").every(isQuantity));
  const isStated = options.decimalComma || /^[^,]*\S [^,]*$/.test(best.above);
  return isAligned || (isStated && mayHaveDecimalCommas(data)) ? spaces : best;
}

/** Lines such as "1,5" or "1 250" are two cells if the header has two, or if a column is asked for. */
function hasColumns({ separator, header }: Candidate, lines: string[], options: NumberOptions): boolean {
  const { column } = options;
  const isColumnAsked = column !== undefined && !lines.some((line) => labelKey(line) === labelKey(column));
  // This is how pandas heads one unnamed column.
  if (lines[0] === ",0") return true;
  if (!hasNumberStyle(options)) return header !== undefined || isColumnAsked;
  return separator === "," ? /,\S/.test(header ?? "") : isColumnAsked && column !== "1";
}

/** Whether lines are like "Ada 12,5" and "Bo 13,5". "Week 1,5" and "Week 2,5" have numbered labels instead. */
export function mayHaveDecimalCommas(lines: string[]): boolean {
  const labels = lines.flatMap((line) => /^(\D[^,]*) [^\s,]*\d,\d+\S*$/.exec(line)?.[1] ?? []);
  return 2 * labels.length > lines.length && new Set(labels).size > 1;
}
