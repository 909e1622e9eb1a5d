// Reads numbers that run along lines, with no columns: a list on one line, or many lines that the user has joined.

import { quote } from "../../../../text/printable.ts";
import { refuseLine } from "../../../input/index.ts";
import { hasNumberStyle } from "../options.ts";
import { type Row, unquoted } from "../rows/row.ts";
import { Tally } from "../tally.ts";
import { hasDigit, isFormula, type Quantity, quantityAt, quantityOf, whyNotNumber } from "../values/cell.ts";
import { askReading } from "../values/decimal-mark.ts";
import { askAboutCodes, findCodes } from "../values/missing-codes.ts";
import { refuseText, type Values } from "../values/values.ts";
import { linesChoice } from "./left-out.ts";
import { OutsideRows } from "./notes.ts";
import { isComment, OPENING_LINES } from "./shape.ts";
import type { RowSink, TableSettings } from "./source.ts";

/** As in "1,000": three digits that begin with 0 are more likely thousands than a number of their own. */
const LIKE_THOUSANDS = /(^|,)-?[1-9]\d{0,2},0\d\d(?![\d"])/;
const BY_COMMAS = { label: "Commas separate numbers", options: { delimiter: "comma" } };
const BY_SPACES = { label: "Spaces separate numbers", options: { delimiter: "space" } };

export class JoinedList implements RowSink {
  private readonly titles = new Tally();
  private readonly comments = new Tally();
  private readonly outside = new OutsideRows();
  private readonly headerNotes: string[] = [];
  private isHeaderNext: boolean;
  private readonly settings: TableSettings;
  private readonly values: Values;

  constructor(settings: TableSettings, values: Values) {
    this.settings = settings;
    this.values = values;
    this.isHeaderNext = Boolean(settings.options.header);
  }

  add(row: Row): void {
    const { line, cells } = row;
    const text = cells
      .join("\t")
      .trim()
      .replace(/^\[|\]$/g, "");
    if (text === "") return;
    if (!this.settings.lines.has(line)) return void this.outside.add({ line, cells: [text] });
    if (isComment([text])) return void this.comments.add(line);
    if (this.values.count === 0 && !hasDigit(text)) {
      this.isHeaderNext = false;
      return void this.titles.add(line);
    }

    if (row.stored) this.addSheetRow(row);
    else this.addLine(text, line);
  }

  finish(): string[] {
    askAboutCodes(findCodes(this.values, true), this.settings.options);
    return [
      ...this.titles.notes("title row"),
      ...this.comments.notes("comment line"),
      ...this.outside.notes(),
      ...this.headerNotes,
    ];
  }

  /** A sheet's cells are never cut into words. */
  private addSheetRow(row: Row): void {
    const { line, cells, isHidden } = row;
    const { lines, options } = this.settings;
    const isAggregate = Object.values(row.stored ?? {}).some(({ formula }) => formula === "aggregate");
    if ((isHidden || isAggregate) && !options.asIs && !lines.isCertain(line)) {
      refuseLine(line, "ambiguous_row", `The row ${isHidden ? "is hidden" : "may be a summary"}.`, [
        linesChoice("Leave it out", lines.without([line])),
        linesChoice("Count it", lines.including(line)),
      ]);
    }
    for (const [index, cell] of cells.entries()) {
      if (isFormula(cell)) refuseLine(line, "invalid_number", whyNotNumber(cell));
      if (cell !== "") this.addCell(cell, quantityAt(row, index), line);
    }
  }

  private addLine(text: string, line: number): void {
    const { values } = this;
    const separator = this.settings.separator ?? this.separatorOf(text, line);
    // Among spaces, a comma stays in its cell unless a space follows it.
    const pattern = new RegExp(`"[^"]*"|[^${separator === " " ? " \\t" : `\\${separator}`}]+`, "g");
    const opening = text.slice(0, 10 * OPENING_LINES).match(pattern) ?? [];
    values.decimalMark.lookAhead(
      opening.slice(0, OPENING_LINES).map((cell) => quantityOf(unquoted(cell.trim()))),
    );

    for (const [match] of text.matchAll(pattern)) {
      const cell = match.trim().replace(/^,|,$/g, "");
      const bare = unquoted(cell);
      const quantity = quantityOf(bare);
      if (cell === "") continue;
      if (bare === cell && separator === " " && quantity && values.mayBeSeveral(quantity))
        askReading(quantity, line, [BY_COMMAS]);

      if (bare !== cell || quantity || this.isHeaderNext || values.isMissing(cell))
        this.addCell(bare, quantity, line);
      else for (const word of cell.split(/[\s,]+/)) this.addCell(word, quantityOf(word), line);
    }
  }

  private separatorOf(text: string, line: number): string {
    const { options } = this.settings;
    if (text.includes(";")) return ";";
    const whole = quantityOf(text);
    if (text.includes("\t") || (hasNumberStyle(options) ? whole : whole?.unit)) return "\t";

    // "1,5" and "1 000 000" may each be one number, while "100 200 300" is three.
    const separator = text.includes(" ") ? " " : ",";
    const parts = whole ? text.split(separator) : [];
    if (
      whole &&
      !options.join &&
      (parts.length === 2 || parts.slice(1).some((part) => part.startsWith("0")))
    ) {
      askReading(whole, line, [separator === " " ? BY_SPACES : BY_COMMAS]);
    }
    if (separator === " " || !LIKE_THOUSANDS.test(text)) return separator;

    const message = `The commas in ${quote(text)} could separate numbers or thousands. If any separate thousands, put spaces between the numbers.`;
    refuseLine(line, "ambiguous_number", message, [BY_COMMAS]);
  }

  private addCell(cell: string, quantity: Quantity | undefined, line: number): void {
    const { values } = this;
    const { header, skipText } = this.settings.options;
    if (this.isHeaderNext) this.headerNotes.push(`Skipped the header ${quote(cell)}.`);
    else if (values.isMissing(cell)) values.missing.add(line);
    else if (values.accepts(quantity)) values.add(quantity, cell, line);
    else if (skipText) values.skipText(cell, line);
    else {
      const mayBeName = values.count === 0 && header === undefined;
      refuseText(cell, line, mayBeName ? [{ label: "It names the list", options: { header: true } }] : []);
    }
    this.isHeaderNext = false;
  }
}
