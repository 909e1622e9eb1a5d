// Numbers that run along lines, with no columns: a list on one line, or many lines that the user has joined.
import { quote } from "../../../text/printable.ts";
import { refuseLine } from "../../input/index.ts";
import { isNumber, quantityOf } from "./cell/kinds.ts";
import type { Values } from "./cell/values.ts";
import { type Note, Skipped } from "./note.ts";
import { type NumberOptions, namesMarks } from "./options.ts";
import { isComment, unquoted } from "./split/rows.ts";

/** Nobody lists 1 and then 000. */
const LIKE_THOUSANDS = /(^|,)-?[1-9]\d{0,2},0\d\d(?![\d"])/;

export class JoinedList {
  private readonly values: Values;
  private readonly options: NumberOptions;
  private readonly delimiter: string | undefined;
  private readonly titles = new Skipped();
  private readonly comments = new Skipped();
  private readonly remarks: Note[] = [];
  private isHeaderNext: boolean;

  constructor(values: Values, options: NumberOptions, delimiter: string | undefined) {
    this.values = values;
    this.options = options;
    this.delimiter = delimiter;
    this.isHeaderNext = Boolean(options.header);
  }

  add(whole: string, line: number): void {
    const { values, options } = this;
    const text = whole.trim().replace(/^\[|\]$/g, "");
    if (text === "") return;
    if (isComment({ line, cells: [text] })) return void this.comments.add(line);
    if (values.count === 0 && !/\p{Nd}/u.test(text)) {
      this.isHeaderNext = false;
      return void this.titles.add(line);
    }

    const separator = this.delimiter ?? this.separatorOf(text, line);
    const before = values.count;
    for (const [match] of text.matchAll(cellsBetween(separator))) {
      const cell = match.trim().replace(/^,|,$/g, "");
      if (cell !== "") this.addCell(cell, line, separator);
    }

    if (values.count > before + 1 && isNumber(text) && !options.join && !this.delimiter) {
      const cures = `${options.optionName("decimalComma")} or ${options.optionName("thousands")}`;
      this.remarks.push({
        text: `Read ${quote(text)} as a list. If it is one number, use ${cures}.`,
        about: "count",
      });
    }
  }

  notes(): Note[] {
    return [...this.titles.notes("title row"), ...this.comments.notes("comment line"), ...this.remarks];
  }

  private separatorOf(text: string, line: number): string {
    const { optionName } = this.options;
    if (text.includes(";")) return ";";
    const isOneValue = namesMarks(this.options) ? quantityOf(text) : quantityOf(text)?.unit;
    if (text.includes("\t") || isOneValue) return "\t";
    if (text.includes(" ")) return " ";
    if (!LIKE_THOUSANDS.test(text)) return ",";

    const cure = `Put a space between the numbers, and use ${optionName("thousands")} if they have them.`;
    refuseLine(
      line,
      "ambiguous_number",
      `The commas in ${quote(text)} could separate numbers or thousands. ${cure}`,
    );
  }

  private addCell(cell: string, line: number, separator: string): void {
    const { values } = this;
    if (this.isHeaderNext) {
      this.isHeaderNext = false;
      this.remarks.push({ text: `Skipped the header ${quote(cell)}.` });
      return;
    }

    const isQuoted = unquoted(cell) !== cell;
    if (!isQuoted && separator === " ") values.checkIsOneNumber(cell, line, "put a space after each comma");
    const parts =
      isQuoted || quantityOf(cell) || values.isMissing(cell) ? [unquoted(cell)] : cell.split(/[\s,]+/);
    for (const part of parts) {
      if (values.add(part, line) !== "text") continue;

      const header = `If it is a name for the list, use ${this.options.optionName("header")}.`;
      values.skipText(part, line, () => (values.count === 0 && !this.options.header ? [header] : []));
    }
  }
}

/** With spaces, a comma that a space does not follow stays in its cell. */
function cellsBetween(separator: string): RegExp {
  return new RegExp(`"[^"]*"|[^${separator === " " ? " \\t" : `\\${separator}`}]+`, "g");
}
