// Reads numbers that run along lines, with no columns: a list on one line, or many lines that the user has joined.

import { quote } from "../../../../text/printable.ts";
import { grouped } from "../../../../text/wording.ts";
import { refuseLine } from "../../../input/index.ts";
import { hasNumberStyle, isWithin, type TableSettings } from "../options.ts";
import { isComment, type Row, unquoted } from "../rows/row.ts";
import { OutsideRows, Tally } from "../tally.ts";
import { hasDigit, isNumber, quantityOf, withoutGroups } from "../values/cell.ts";
import type { Values } from "../values/values.ts";
import { type Note, outsideNotes, skipped, warning } from "./notes.ts";
import type { RowSink } from "./source.ts";

/** As in "1,000": three digits that begin with 0 are more likely thousands than a number of their own. */
const LIKE_THOUSANDS = /(^|,)-?[1-9]\d{0,2},0\d\d(?![\d"])/;

export class JoinedList implements RowSink {
  private readonly titles = new Tally();
  private readonly comments = new Tally();
  private readonly outside = new OutsideRows();
  private readonly remarks: Note[] = [];
  private isHeaderNext: boolean;
  private readonly settings: TableSettings;
  private readonly values: Values;

  constructor(settings: TableSettings, values: Values) {
    this.settings = settings;
    this.values = values;
    this.isHeaderNext = Boolean(settings.options.header);
  }

  add({ cells, line, storedNumbers }: Row): void {
    const { values } = this;
    const { options, range, separator: given } = this.settings;
    const text = cells
      .join("\t")
      .trim()
      .replace(/^\[|\]$/g, "");
    if (text === "") return;
    if (!isWithin(range, line)) return void this.outside.add({ line, cells: [text] });
    if (isComment([text])) return void this.comments.add(line);
    if (values.count === 0 && !hasDigit(text)) {
      this.isHeaderNext = false;
      return void this.titles.add(line);
    }

    if (storedNumbers) return void this.addSheetRow(cells, storedNumbers, line);

    const skippedBefore = values.texts.count;
    const separator = given ?? this.separatorOf(text, line);
    const before = values.count;
    // Among spaces, a comma stays in its cell unless a space follows it.
    const pattern = new RegExp(`"[^"]*"|[^${separator === " " ? " \\t" : `\\${separator}`}]+`, "g");
    for (const [match] of text.matchAll(pattern)) {
      const cell = match.trim().replace(/^,|,$/g, "");
      if (cell !== "") this.addCell(cell, line, separator);
    }

    if (
      values.count > before &&
      values.texts.count > skippedBefore &&
      !this.remarks.some((note) => note.line)
    ) {
      this.remarks.push(
        warning(`Counted numbers that stand among words, first on line ${grouped(line)}.`, line),
      );
    }
    if (values.count > before + 1 && isNumber(text) && !options.join && !given) {
      const cures = `${options.optionName("decimalComma")} or ${options.optionName("thousands")}`;
      this.remarks.push(warning(`Read ${quote(text)} as a list. If it is one number, use ${cures}.`));
    }
  }

  finish(): Note[] {
    const above = [...skipped(this.titles, "title row"), ...skipped(this.comments, "comment line")];
    return [...above, ...outsideNotes(this.outside, this.settings.range), ...this.remarks];
  }

  /** A sheet's cells are never cut into words. */
  private addSheetRow(cells: string[], storedNumbers: boolean[], line: number): void {
    for (const [index, cell] of cells.entries()) {
      const isStored = storedNumbers[index] && !this.isHeaderNext && !this.values.isMissing(cell);
      if (isStored) this.values.add(withoutGroups(cell), cell, line);
      else if (cell !== "") this.addCell(`"${cell}"`, line, "\t");
    }
  }

  private separatorOf(text: string, line: number): string {
    const { options } = this.settings;
    if (text.includes(";")) return ";";
    const isOneValue = hasNumberStyle(options) ? quantityOf(text) : quantityOf(text)?.unit;
    if (text.includes("\t") || isOneValue) return "\t";
    if (text.includes(" ")) return " ";
    if (!LIKE_THOUSANDS.test(text)) return ",";

    const advice = `Put a space between the numbers, and use ${options.optionName("thousands")} if they have them.`;
    refuseLine(
      line,
      "ambiguous_number",
      `The commas in ${quote(text)} could separate numbers or thousands. ${advice}`,
    );
  }

  private addCell(cell: string, line: number, separator: string): void {
    const { values } = this;
    const { header, optionName } = this.settings.options;
    if (this.isHeaderNext) {
      this.isHeaderNext = false;
      return void this.remarks.push({ text: `Skipped the header ${quote(cell)}.` });
    }

    const isQuoted = unquoted(cell) !== cell;
    const isOneCell = isQuoted || quantityOf(cell) || values.isMissing(cell);
    for (const part of isOneCell ? [unquoted(cell)] : cell.split(/[\s,]+/)) {
      const quantity = quantityOf(part);
      if (values.isMissing(part)) values.missing.add(line);
      else if (values.accepts(quantity)) {
        if (!isQuoted && separator === " ")
          values.checkIsOneNumber(quantity, line, "put a space after each comma");
        values.add(quantity, part, line);
      } else {
        const advice = `If it is a name for the list, use ${optionName("header")}.`;
        values.skipText(part, line, () => (values.count === 0 && !header ? [advice] : []));
      }
    }
  }
}
