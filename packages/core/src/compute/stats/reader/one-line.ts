import { quote } from "../../../text/printable.ts";
import { refuseLine } from "../../input/index.ts";
import { isNumber } from "./cells.ts";
import { type NumberOptions, namesMarks } from "./options.ts";
import { unquoted } from "./rows.ts";
import { Values } from "./values.ts";

// Cells, by what lies between them. With spaces, a comma that a space does not follow stays in its cell.
const BY_SEMICOLONS = /[^;]+/g;
const BY_TABS = /[^\t]+/g;
const BY_SPACES = /"[^"]*"|[^ \t]+/g;
const BY_COMMAS = /"[^"]*"|[^,]+/g;

/** Nobody lists 1 and then 000. */
const LIKE_THOUSANDS = /(^|,)-?[1-9]\d{0,2},0\d\d(?![\d"])/;

/** Reads a list that is all on one line. */
export function readOneLine(
  whole: string,
  line: number,
  options: NumberOptions,
): { values: Values; notes: string[] } {
  const text = whole.trim().replace(/^\[(.*)\]$/s, "$1");
  const pattern = patternFor(text, namesMarks(options));
  const values = new Values(options, pattern === BY_SEMICOLONS);
  const notes: string[] = [];

  if (pattern === BY_COMMAS && LIKE_THOUSANDS.test(text)) {
    const cure = `Put a space between the numbers, and use ${options.optionName("thousands")} if they have them.`;
    refuseLine(
      line,
      "ambiguous_number",
      `The commas in ${quote(text)} could separate numbers or thousands. ${cure}`,
    );
  }

  let isHeader = options.header;
  for (const [match] of text.matchAll(pattern)) {
    const cell = match.trim().replace(/^,|,$/g, "");
    if (cell === "") continue;

    if (isHeader) notes.push(`Skipped the header ${quote(cell)}.`);
    else if (unquoted(cell) !== cell) values.add(unquoted(cell), line);
    else if (isNumber(cell) && pattern === BY_SPACES) values.addBare(cell, line, { isInList: true });
    else if (isNumber(cell)) values.add(cell, line);
    else for (const part of cell.split(/[\s,]+/)) values.add(part, line);
    isHeader = false;
  }

  if (values.sample.count > 1 && isNumber(text)) {
    const cures = `${options.optionName("decimalComma")} or ${options.optionName("thousands")}`;
    notes.push(`Read ${quote(text)} as a list. If it is one number, use ${cures}.`);
  }
  return { values, notes };
}

function patternFor(text: string, isMarked: boolean): RegExp {
  if (text.includes(";")) return BY_SEMICOLONS;
  if (text.includes("\t") || (isMarked && isNumber(text))) return BY_TABS;
  return text.includes(" ") ? BY_SPACES : BY_COMMAS;
}
