// Takes one column's cell from each row of data. Rows that may be summaries, and rows that cannot be read, are held
// until an ordinary value follows them or the table ends. They are then judged together.
import type { OptionChoice } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import { counted, grouped } from "../../../../text/wording.ts";
import { refuseLine } from "../../../input/index.ts";
import type { Row } from "../rows/row.ts";
import { Tally } from "../tally.ts";
import { isFailedValue, isFormula, isNumber, isText, type Quantity, whyNotNumber } from "../values/cell.ts";
import { askReading } from "../values/decimal-mark.ts";
import { askAboutCodes, findCodes } from "../values/missing-codes.ts";
import { refuseText, type Values } from "../values/values.ts";
import { choiceByNumber, JOIN_CHOICE } from "./columns.ts";
import { type Entry, EntryReader } from "./entry.ts";
import { FiguresAbove } from "./figures-above.ts";
import type { Layout } from "./header.ts";
import { isKeyHeading, summaryLabel } from "./labels.ts";
import { LeftOut, linesChoice } from "./left-out.ts";
import { extent, hasCommentMark, isBlank, isComment, LAST_ROWS } from "./shape.ts";
import type { TableSettings } from "./source.ts";
import { classifyRun, countFooterRows, MAX_FOOTER_ROWS } from "./summaries.ts";

const MAX_HELD = 200;

export class ColumnReader {
  first: Entry | undefined;
  /** The last rows that were counted, oldest first. */
  latest: Entry[] = [];
  readonly leftOut: LeftOut;
  readonly comments: Tally = new Tally();
  readonly entries: EntryReader;
  private held: Entry[] = [];
  private blankLines = new Tally();
  private isAfterBlankRow = false;
  /** A row that may begin another table, such as one of grade boundaries, unless a summary comes next. */
  private heading: Entry | undefined;
  private lastLine = 0;
  /** How many values came before the last summary. */
  private countAtSummary = 0;
  private readonly above: FiguresAbove;
  private readonly layout: Layout;
  private readonly settings: TableSettings;
  private readonly values: Values;

  constructor(layout: Layout, index: number, settings: TableSettings, values: Values) {
    this.layout = layout;
    this.settings = settings;
    this.values = values;
    this.entries = new EntryReader(layout, index, settings, values);
    this.leftOut = new LeftOut(settings.lines);
    this.above = new FiguresAbove(values);
  }

  /** Whether the next row can be counted at once, if it has an ordinary value. */
  get isAmongValues(): boolean {
    return this.first !== undefined && this.held.length === 0 && !this.isAfterBlankRow && !this.heading;
  }

  add(row: Row): void {
    if (isBlank(row)) {
      // A spreadsheet saves a blank cell of a single column as an empty line.
      if (this.settings.separator === undefined && this.first) this.blankLines.add(row.line);
      this.isAfterBlankRow = true;
      return;
    }
    if (isComment(row.cells)) return void this.comments.add(row.line);

    this.lastLine = row.line;
    const entry = this.entries.read(row);
    if (entry.isAggregate || entry.summary?.kind === "clear") this.heading = undefined;
    else if (this.heading && entry.quantity) this.askAboutHeading(this.heading);
    else if (this.isHeading(entry)) this.heading ??= entry;
    this.isAfterBlankRow = false;
    if (entry.summary || entry.isAggregate || entry.kind === "text" || entry.kind === "uneven") {
      if (this.held.push(entry) > MAX_HELD) this.release(entry);
      return;
    }
    if (entry.kind === "value") this.release(entry);
    this.take(entry);
    // To count one row with a summary's label settles nothing about the rows below it.
    const isLastCertain = this.settings.lines.endOfRange(row.line) === row.line;
    if (isLastCertain && summaryLabel(entry.label)) this.countAtSummary = this.values.count;
  }

  /** Records one of the last rows whose values were added by the fast path. */
  addCounted(row: Row): void {
    if (this.latest.push(this.entries.read(row)) > LAST_ROWS) this.latest.shift();
    row.isCounted = true;
  }

  /** A row that the user has left out is likely to be a subtotal, so it ends a group. */
  skipRow(row: Row): void {
    this.above.startGroup();
    if (this.entries.read(row).summary) this.countAtSummary = this.values.count;
  }

  /** Reads the held rows, and then asks about whatever is ambiguous, unless the user takes the table as it is. */
  finish(): void {
    const { values, leftOut, settings } = this;
    const unreadable = this.release(undefined);
    leftOut.reviewAverages();

    const isList = this.layout.data.every((row) => extent(row) < 2);
    const codes = findCodes(values, isList);
    if (settings.options.asIs) {
      for (const entry of leftOut.ambiguous.keys()) this.count(entry);
    } else {
      this.findFooter(isList);
      leftOut.ask(this.lastLine, codes.length === 0 && !settings.isPooled);
    }
    if (unreadable[0]) this.refuseRow(unreadable[0], this.endChoices(unreadable[0].row.line));
    askAboutCodes(codes, settings.options);
  }

  /** A label with no value may be a heading, but is ordinary in a table that has had absentees or blank rows. */
  private isHeading({ row, label, summary }: Entry): boolean {
    const { options, lines } = this.settings;
    const last = this.latest.at(-1);
    if (!last || !label || summary || extent(row) > 1 || options.asIs || lines.isCertain(row.line))
      return false;
    return (
      isKeyHeading(label) || (this.isAfterBlankRow && this.values.missing.count === 0 && !last.isAfterGap)
    );
  }

  /** The rows above the heading are judged first, as if the table ended there. */
  private askAboutHeading({ row: { line }, label }: Entry): never {
    this.release(undefined);
    this.findFooter(false);
    this.leftOut.ask(Number.POSITIVE_INFINITY, false);
    refuseLine(line, "ambiguous_row", `${quote(label)} may be the heading of another table.`, [
      ...this.endChoices(line),
      linesChoice("Count the rows below it too", this.leftOut.linesThrough(line).without([line])),
    ]);
  }

  /** Judges the held rows. At the end of the table there is no `next` row, and the unreadable ones are returned. */
  private release(next: Entry | undefined): Entry[] {
    const held = this.held.splice(0);
    const run = held.filter(({ summary, isAggregate }) => summary || isAggregate);
    // Absentees come first, since an average may have counted them.
    const unreadable = held.filter((entry) => !run.includes(entry) && !this.take(entry));
    const verdicts = run.length > 0 ? classifyRun(run, this.above, !next) : undefined;

    for (const entry of run) {
      const verdict = verdicts?.get(entry) ?? "data";
      if (verdict === "data") {
        if (!this.take(entry)) unreadable.push(entry);
        continue;
      }
      if (verdict === "summary") this.leftOut.summaries.push(entry);
      else this.markAmbiguous(entry, "may be a summary");
      if (verdict === "summary") this.countAtSummary = this.values.count;
      this.above.startGroup();
    }

    unreadable.sort((left, right) => left.row.line - right.row.line);
    if (next && unreadable[0]) {
      if (!this.settings.options.asIs) this.leftOut.ask(Number.POSITIVE_INFINITY, false);
      this.refuseRow(unreadable[0], this.startChoices(unreadable));
    }
    return unreadable;
  }

  /** Counts or skips a row of data. Returns false if it cannot be read. */
  private take(entry: Entry): boolean {
    const { values, settings } = this;
    const { row, kind, cell, quantity } = entry;
    if (this.blankLines.count > 0) {
      values.missing.add(this.blankLines.firstLine, this.blankLines.count);
      this.blankLines = new Tally();
    }

    if (kind === "missing") values.missing.add(row.line);
    else if (values.accepts(quantity)) {
      const doubt = this.entries.doubtAbout(entry, !this.first);
      if (doubt) this.markAmbiguous(entry, doubt);
      else this.count(entry);
    } else if (hasCommentMark(row.cells[0])) this.comments.add(row.line);
    else if (settings.options.skipText && this.isSkippable(entry))
      values.skipText(kind === "text" ? cell : row.cells.join(" "), row.line);
    else return false;
    return true;
  }

  private markAmbiguous(entry: Entry, reason: string): void {
    this.leftOut.ambiguous.set(entry, reason);
    this.above.addAmbiguous(entry.quantity as Quantity);
  }

  private count(entry: Entry): void {
    const { row } = entry;
    const quantity = entry.quantity as Quantity;
    const { separator, separatorIfAsked } = this.settings;
    if (separator === undefined && !row.isQuoted && this.values.mayBeSeveral(quantity)) {
      const columns = [1, 2].map((number) => choiceByNumber({ number, name: "" }));
      askReading(quantity, row.line, [...(separatorIfAsked ? columns : []), JOIN_CHOICE]);
    }
    this.values.add(quantity, entry.cell, row.line);

    row.isCounted = true;
    if (row.line < (this.first?.row.line ?? Number.POSITIVE_INFINITY)) this.first = entry;
    if (row.line > (this.latest.at(-1)?.row.line ?? 0) && this.latest.push(entry) > LAST_ROWS)
      this.latest.shift();
  }

  /** Finds the last rows that may be summaries under labels that are not known. */
  private findFooter(isList: boolean): void {
    const { values, latest } = this;
    const mark = (count: number, reason: string): void => {
      for (const entry of latest.slice(Math.max(latest.length - count, 0))) {
        entry.row.isCounted = this.settings.lines.isCertain(entry.row.line);
        if (!entry.row.isCounted) this.leftOut.ambiguous.set(entry, reason);
      }
    };
    const afterSummary = values.count - this.countAtSummary;
    if (this.countAtSummary > 0 && afterSummary <= MAX_FOOTER_ROWS)
      mark(afterSummary, "comes after a summary, and may be one too");
    for (const start of new Set([0, this.above.groupStart])) {
      mark(
        countFooterRows(latest, values.doubles().subarray(start), isList),
        "may be the total or the mean of those above",
      );
    }
  }

  /** An uncalculated formula, or a number in an uneven row, is a value that skipping would lose. */
  private isSkippable({ row, kind, cell }: Entry): boolean {
    if (kind === "text") return !(row.stored && isFormula(cell));
    return (
      (row.cells.length < this.entries.width && this.settings.separator !== " ") || !row.cells.some(isNumber)
    );
  }

  private refuseRow(entry: Entry, choices: OptionChoice[]): never {
    const { line, cells } = entry.row;
    const { header, width, data } = this.layout;
    const { separator, lines } = this.settings;
    const isSkippable = this.isSkippable(entry);
    if (entry.kind === "text") {
      if (!isSkippable) refuseLine(line, "invalid_number", whyNotNumber(entry.cell));
      const isSeveral =
        separator === undefined && /^[\d.+-]+([\s,;]+[\d.+-]+)+$/.test(entry.cell.slice(0, 200));
      refuseText(entry.cell, line, isSeveral ? [JOIN_CHOICE] : choices);
    }

    const expected = `${header?.cells.length === this.entries.width ? "the header has" : "most rows have"} ${this.entries.width}`;
    let message = `${quote(cells.join(" "))} has ${counted(cells.length, "cell")}, but ${expected}.`;
    if (isSkippable) choices.push({ label: "Skip such rows", options: { skipText: true } });
    else if (cells.length < this.entries.width) message += " If a cell is empty, write NA in it.";
    else message += " Is there a separator in a cell with no quotes? Put that cell in quotes.";
    if (header && width > this.entries.width && line === data[0]?.line) {
      choices.push(linesChoice("The header is too short", lines.between(line)));
    }
    if (choices.length === 0)
      choices.push(
        linesChoice(`Leave out line ${grouped(line)}`, this.leftOut.linesThrough(line).without([line])),
      );
    refuseLine(
      line,
      "uneven_row",
      message,
      choices.filter(({ options }) => options.lines !== ""),
    );
  }

  /** Offers to start below the unreadable rows, if they come before any value, or may head a second table. */
  private startChoices(unreadable: Entry[]): OptionChoice[] {
    const { row, isAfterGap } = unreadable[0] as Entry;
    const isNames = row.cells.length > 1 && row.cells.every(isText);
    const mayBeHeader = isNames && (isAfterGap || !(this.layout.header || row.cells.some(isFailedValue)));
    if (this.first && !mayBeHeader) return [];

    const from = (unreadable.at(-1) as Entry).row.line + 1;
    const start = linesChoice(`Start on line ${grouped(from)}`, this.settings.lines.between(from));
    return [...this.endChoices(row.line), start];
  }

  /** Offers to end at the last value above a line, since what follows may be footnotes or another table. */
  private endChoices(line: number): OptionChoice[] {
    const to = this.latest.at(-1)?.row.line;
    if (!to || line < to) return [];
    return [linesChoice(`End on line ${grouped(to)}`, this.leftOut.linesThrough(to).between(0, to))];
  }
}
