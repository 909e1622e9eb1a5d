// Takes one column's cell from each row of data. Rows with a summary's label, and rows that cannot be read, are
// held until an ordinary value follows them. Those still held when the table ends are its foot and footnotes.

import { quote } from "../../../../text/printable.ts";
import { counted, grouped } from "../../../../text/wording.ts";
import { refuseLine } from "../../../input/index.ts";
import { linesAdvice, type TableSettings } from "../options.ts";
import { extent, hasCommentMark, isBlank, isComment, LAST_ROWS, type Row } from "../rows/row.ts";
import { Tally } from "../tally.ts";
import {
  hasDigit,
  isFailedValue,
  isNumber,
  isText,
  type Quantity,
  quantityOf,
  withoutGroups,
} from "../values/cell.ts";
import type { Values } from "../values/values.ts";
import type { Layout } from "./header.ts";
import { hasWarningWord, labelIndex, type SummaryLabel, splitSummaryLine, summaryLabel } from "./labels.ts";
import { type FootRow, judgeFoot } from "./summaries.ts";

/** A row of data, as this column sees it. */
export interface Entry {
  row: Row;
  label: string;
  labelIndex: number;
  summary: SummaryLabel | undefined;
  /** Something else tells this row from the last, such as an id, so its label may be only a grade. */
  isIdentified: boolean;
  cell: string;
  kind: "value" | "missing" | "text" | "uneven";
  quantity: Quantity | undefined;
}

/** A row of names may be the real header if fewer values than this come before it. */
const MOST_ABOVE_HEADER = 40;
const MOST_HELD = 200;
const SPLIT_THOUSANDS = /(^|\t)-?[1-9]\d{0,2}\t\d{3}(\.\d+)?(\t|$)/;

function holdsNumber({ row, kind, cell }: Entry): boolean {
  return (kind === "uneven" ? row.cells : [cell]).some(hasDigit);
}

export class ColumnReader {
  first: Entry | undefined;
  /** The last rows that were counted, oldest first. */
  latest: Entry[] = [];
  /** The first counted row whose label suggests a subtotal, or a row that was commented out. */
  suspect: Entry | undefined;
  readonly summaries: { entry: Entry; isDoubted: boolean }[] = [];
  readonly comments: Tally = new Tally();
  readonly index: number;
  /** How many cells a row should have. */
  readonly width: number;
  private above: Row | undefined;
  private held: Entry[] = [];
  private blankLines = new Tally();
  /** Every label begins with "#", as ranks and colours do. */
  private readonly areAllMarked: boolean;
  private readonly layout: Layout;
  private readonly settings: TableSettings;
  private readonly values: Values;

  constructor(layout: Layout, index: number, settings: TableSettings, values: Values) {
    this.layout = layout;
    this.index = index;
    this.settings = settings;
    this.values = values;
    this.areAllMarked = layout.data.every(({ cells }) => hasCommentMark(cells[0]));

    // Where the user has said that the data begin below the header, the data may be wider than it.
    const { header, width } = layout;
    const isBelowHeader = (header?.line ?? 0) < (settings.range.from ?? 0);
    this.width = isBelowHeader ? Math.max(header?.cells.length ?? 0, width) : (header?.cells.length ?? width);
  }

  /** Whether the next row can be counted at once, if it has an ordinary value. */
  get isAmongValues(): boolean {
    return this.first !== undefined && this.held.length === 0 && this.blankLines.count === 0;
  }

  add(row: Row): void {
    if (isBlank(row)) {
      // A spreadsheet saves a blank cell of a single column as an empty line.
      if (this.settings.separator === undefined && this.first) this.blankLines.add(row.line);
      return;
    }
    if (isComment(row.cells)) return void this.comments.add(row.line);

    const entry = this.entryOf(row);
    if (entry.summary || entry.kind === "text" || entry.kind === "uneven") {
      if (this.held.push(entry) > MOST_HELD) this.take(this.held.shift() as Entry, () => []);
    } else if (entry.kind === "missing") this.take(entry, () => []);
    else {
      const run = this.held.splice(0);
      for (const [at, held] of run.entries()) this.take(held, () => this.adviceAbove(run.slice(at), entry));
      this.take(entry, () => []);
    }
  }

  /** Records the last of a run of rows whose values were added elsewhere. */
  addCounted(row: Row): void {
    this.above = undefined;
    this.latest = [this.entryOf(row)];
    row.isCounted = true;
  }

  /** Skips the foot's summaries, and reads the other held rows. With a last line given, there is no foot. */
  finish(): void {
    const { values, held } = this;
    const hasFoot = this.first !== undefined && this.settings.range.to === undefined;
    const foot = held.filter((entry): entry is Entry & FootRow => hasFoot && entry.summary !== undefined);
    const verdicts =
      foot.length > 0 ? judgeFoot(foot, values.settle(), (number) => values.toDouble(number)) : [];
    for (const [index, entry] of foot.entries()) {
      if (verdicts[index] !== "counted")
        this.summaries.push({ entry, isDoubted: verdicts[index] === "doubted" });
    }

    const rest = held.filter((entry) => !this.summaries.some((summary) => summary.entry === entry));
    for (const [index, entry] of rest.entries()) {
      // A list's "Max: 90" is text among the data, and a labelled value in the foot.
      const isValue = entry.kind === "text" && values.accepts(entry.quantity);
      this.take(isValue ? { ...entry, kind: "value" } : entry, () => this.adviceBelow(rest.slice(index)));
    }
  }

  private entryOf(row: Row): Entry {
    const { values, index } = this;
    const at = labelIndex(row, this.above, index);
    const isIdentified = row.cells.some(
      (other, column) =>
        column < at &&
        column !== index &&
        other !== "" &&
        (at > index || other !== this.above?.cells[column]),
    );
    this.above = row;

    const cell = row.cells[index] ?? "";
    const isUneven = this.isUneven(row);
    const isMissing = values.isMissing(cell);
    let quantity =
      isMissing || isUneven ? undefined : row.storedNumbers?.[index] ? withoutGroups(cell) : quantityOf(cell);
    const kind = isUneven ? "uneven" : isMissing ? "missing" : values.accepts(quantity) ? "value" : "text";

    let label = row.cells[at] ?? "";
    const parts = at < 0 && !quantity && splitSummaryLine(cell);
    if (parts) [label, quantity] = [parts[0], quantityOf(parts[1])];
    return {
      row,
      label,
      labelIndex: at,
      summary: label ? summaryLabel(label) : undefined,
      isIdentified,
      cell,
      kind,
      quantity,
    };
  }

  /** Whether a row lacks the column, or its cells have moved to the right, as "1,250" with no quotes makes them. */
  private isUneven(row: Row): boolean {
    const { width, index, layout } = this;
    const { length } = row.cells;
    // Among spaces, nothing shows which cell of a short row is the empty one.
    if (this.settings.separator === " ") return length !== width;
    if (length <= width) return length <= index;
    // A split number may push only an empty cell past the last column, so it is also looked for directly.
    const hasSplitNumber =
      length > layout.width && SPLIT_THOUSANDS.test(row.cells.slice(0, index + 2).join("\t"));
    return hasSplitNumber || extent(row) > width;
  }

  private take(entry: Entry, advice: () => string[]): void {
    const { values, settings } = this;
    const { row, kind, cell } = entry;
    if (this.blankLines.count > 0) {
      values.missing.add(this.blankLines.firstLine, this.blankLines.count);
      this.blankLines = new Tally();
    }

    if (kind === "value") this.count(entry, entry.quantity as Quantity);
    else if (kind === "missing") values.missing.add(row.line);
    else if (hasCommentMark(row.cells[0])) this.comments.add(row.line);
    else if (kind === "uneven") this.refuseUneven(row, advice);
    else if (settings.separator === undefined && /^[\d.+-]+([\s,;]+[\d.+-]+)+$/.test(cell.slice(0, 200))) {
      const join = `To read all the numbers on every line, use ${settings.options.optionName("join")}.`;
      values.skipText(cell, row.line, () => [join]);
    } else values.skipText(cell, row.line, advice);
  }

  private count(entry: Entry, quantity: Quantity): void {
    const { row, label } = entry;
    const { separator, separatorIfAsked, options } = this.settings;
    if (separator === undefined && !row.isQuoted) {
      const ifSeparate = separatorIfAsked
        ? `choose one with ${options.optionName("column")}`
        : `use ${options.optionName("join")}`;
      this.values.checkIsOneNumber(quantity, row.line, ifSeparate);
    }
    this.values.add(quantity, entry.cell, row.line);

    row.isCounted = true;
    this.first ??= entry;
    if (this.latest.push(entry) > LAST_ROWS) this.latest.shift();
    // A first row labelled "Max score" holds the full marks.
    const isSuspect =
      hasWarningWord(label) ||
      (entry === this.first &&
        entry.summary?.statistics.includes("max") &&
        entry.summary.kind !== "ambiguous") ||
      (hasCommentMark(row.cells[0]) && !this.areAllMarked);
    if (isSuspect) this.suspect ??= entry;
  }

  private refuseUneven({ line, cells }: Row, advice: () => string[]): void {
    const { options, separator, range } = this.settings;
    const { header, width, data } = this.layout;
    const isShort = cells.length < this.width;
    // A number in such a row may be a value that has moved from its column, so the row is never skipped as text.
    const isWords = (isShort && separator !== " ") || !cells.some(isNumber);
    if (isWords && options.skipText) return void this.values.skipText(cells.join(" "), line, advice);

    const sentences = advice();
    if (isWords) sentences.push(`To skip such rows, use ${options.optionName("skipText")}.`);
    else if (isShort) sentences.push("If a cell is empty, write NA in it.");
    else sentences.push("Is there a separator in a cell with no quotes? Put that cell in quotes.");
    if (header && width > this.width && line === data[0]?.line) {
      sentences.push(`If the header is too short, use ${linesAdvice({ ...range, from: line }, 0, options)}.`);
    }
    const expected = `${header?.cells.length === this.width ? "the header has" : "most rows have"} ${this.width}`;
    const message = `${quote(cells.join(" "))} has ${counted(cells.length, "cell")}, but ${expected}.`;
    refuseLine(line, "uneven_row", [message, ...sentences].join(" "));
  }

  /**
   * Advice for a refused row that may lie above the data: it comes before any value, or may be the header.
   * `rest` are that row and those below it, down to the `next` ordinary value.
   */
  private adviceAbove(rest: Entry[], next: Entry): string[] {
    const { range, options } = this.settings;
    const { row } = rest[0] as Entry;
    const isNames = row.cells.length > 1 && row.cells.every(isText);
    const isAfterGap = row.line > (this.latest.at(-1)?.row.line ?? 0) + 1;
    const mayBeHeader =
      isNames &&
      (isAfterGap || !(this.layout.header || row.cells.some(isFailedValue))) &&
      this.values.count < MOST_ABOVE_HEADER;
    if (this.first && !mayBeHeader) return [];

    const lost = this.values.count + rest.filter(holdsNumber).length;
    const from = next.row.line;
    return [
      `If the data begin on line ${grouped(from)}, use ${linesAdvice({ ...range, from }, lost, options)}.`,
    ];
  }

  /** Advice for a refused row that no ordinary value follows. `rest` are that row and those below it. */
  private adviceBelow(rest: Entry[]): string[] {
    const { range, options } = this.settings;
    const to = this.latest.at(-1)?.row.line;
    const lost = rest.filter(holdsNumber);
    return to
      ? [
          `If the data end on line ${grouped(to)}, use ${linesAdvice({ ...range, to }, lost.length, options)}.`,
        ]
      : [];
  }
}
