import { quote } from "../../../../text/printable.ts";
import { counted, grouped } from "../../../../text/wording.ts";
import { refuseLine } from "../../../input/index.ts";
import { isNumber, isText, looksDamaged, quantityOf } from "../cell/kinds.ts";
import type { Values } from "../cell/values.ts";
import { type Note, Skipped } from "../note.ts";
import { formatLines, type LineRange } from "../options.ts";
import { extent, hasCommentMark, isComment, type Row, type RowDecoder, unquoted } from "../split/rows.ts";
import { ABSENCES } from "../words.ts";
import { isLabelAfterId, isTotalLabel, labelOf, nameKey, startsLikeSummary } from "./labels.ts";
import type { Layout, TableInput } from "./layout.ts";

const SPLIT_THOUSANDS = /(^|\t) *-?[1-9]\d{0,2}\t\d{3}(\.\d+)?(\t|$)/;
const MOST_PREAMBLE_VALUES = 10;

/** What is known of the rows after the one being taken, so that a refusal can say where the data are. */
export interface Ahead {
  /** The next row with a value in the column. */
  nextValue(after: Row): Row | undefined;
  /** The last line of the data, once the file has ended. */
  lastLine?: number | undefined;
}

/** Takes one column's cell from each row of data, and refuses a row of the wrong shape. */
export class ColumnReader {
  /** The first and last rows that were counted, still as bytes. */
  first: Row | undefined;
  last: Row | undefined;
  /** Labels such as "Average" that data have followed. They are ordinary ones from then on. */
  readonly ordinaryLabels: Set<string> = new Set();
  readonly index: number;
  private readonly comments = new Skipped();
  private doubtful: { line: number; text: string } | undefined;
  private blankLines: number[] = [];
  /** The fewest cells in a row of data. Some programs end every row with a separator. */
  private readonly narrowest: number;
  /** Every label begins with "#", as ranks and colours do. */
  private readonly areAllMarked: boolean;
  /** The advice for a list's line, such as "1,5", that may be several numbers. */
  private readonly ifSeparate: string;
  private readonly layout: Layout;
  private readonly source: TableInput;
  private readonly values: Values;
  private readonly decoder: RowDecoder;

  constructor(layout: Layout, index: number, source: TableInput, values: Values, decoder: RowDecoder) {
    this.layout = layout;
    this.index = index;
    this.source = source;
    this.values = values;
    this.decoder = decoder;
    this.areAllMarked = layout.data.every(hasCommentMark);

    const { optionName } = source.options;
    this.ifSeparate = source.mayHaveColumns
      ? `choose one with ${optionName("column")}`
      : `use ${optionName("join")}`;
    this.narrowest = Math.min(
      ...layout.data.filter((row) => extent(row) > 1).map(({ cells }) => cells.length),
    );
  }

  /** The number that a decoded row would give. */
  numberIn(row: Row): string | undefined {
    if (isComment(row) || this.isMisshapen(row)) return undefined;
    return this.values.numberIn(unquoted((row.cells[this.index] as string).trim()));
  }

  take(row: Row, ahead: Ahead): void {
    const { values, layout } = this;
    const { line } = row;
    if (extent(row) === 0) {
      if (!layout.model && values.count > 0) this.blankLines.push(line);
      return;
    }
    if (this.countIfComment(row)) return;
    if (this.isMisshapen(row) && this.isMisshapen(this.decoder.row(row)))
      return void this.refuseShape(row, ahead);

    // A spreadsheet saves a blank cell of a single column as an empty line. Those at the end are not cells.
    if (this.blankLines.length > 0) for (const blank of this.blankLines.splice(0)) values.add("", blank);

    let cell = this.decoder.text(row.cells[this.index] as string);
    if (!layout.model) {
      // A list's quotes show that a comma inside is no separator.
      cell = cell.trim();
      if (unquoted(cell) === cell) values.checkIsOneNumber(cell, line, this.ifSeparate);
      else cell = unquoted(cell);
    }

    const kind = values.add(cell, line);
    if (kind === "value") {
      this.first ??= row;
      this.last = row;
      this.watchLabel(row);
    } else if (kind === "text" && hasCommentMark(row)) this.comments.add(line);
    else if (kind === "text") values.skipText(cell, line, () => this.adviceOn(row, cell, ahead));
  }

  countIfComment(row: Row): boolean {
    if (!isComment(row)) return false;

    this.comments.add(row.line);
    return true;
  }

  /** Stops a warning about a row, for a caller that has a better one. */
  excuse(row: Row): void {
    if (this.doubtful?.line === row.line) this.doubtful = undefined;
  }

  notes(): Note[] {
    const warnings: Note[] = this.doubtful ? [{ text: this.doubtful.text, about: "count" }] : [];
    return [...this.comments.notes("comment line"), ...warnings];
  }

  linesOption(change: LineRange): string {
    return this.source.options.optionName("lines", formatLines({ ...this.source.range, ...change }));
  }

  /** Warns of the first counted row that looks like a subtotal, or like a row that was commented out. */
  private watchLabel(row: Row): void {
    const isCommentedOut = hasCommentMark(row) && !this.areAllMarked;
    if (!isCommentedOut && !row.cells.some(startsLikeSummary)) return;

    const decoded = this.decoder.row(row);
    const label = labelOf(decoded, this.index) ?? "";
    if (!isCommentedOut && (!startsLikeSummary(label) || isLabelAfterId(decoded, this.index))) return;

    if (isTotalLabel(label)) this.ordinaryLabels.add(nameKey(label));
    const what = isCommentedOut ? "comment" : "summary";
    const text = `Counted the row labelled ${quote(label)} on line ${grouped(row.line)}. If it is a ${what}, remove it.`;
    this.doubtful ??= { line: row.line, text };
  }

  /** Whether a row lacks the column, or its cells have spilled to the right, as "1,250" with no quotes makes them. */
  private isMisshapen(row: Row): boolean {
    const { model } = this.layout;
    const { cells } = row;
    if (!model) return false;
    // Among spaces, nothing shows which cell of a short row is the empty one.
    if (this.source.delimiter === " ") return cells.length !== model.cells.length;
    if (cells.length <= model.cells.length) return cells.length <= this.index;
    if (extent(row) > extent(model)) return true;

    // An empty last column takes the spill unseen.
    return cells.length > this.narrowest && SPLIT_THOUSANDS.test(cells.slice(0, this.index + 2).join("\t"));
  }

  private refuseShape(bytes: Row, ahead: Ahead): void {
    const { options, delimiter } = this.source;
    const model = this.layout.model as Row;
    const row = this.decoder.row(bytes);
    const { cells, line } = row;
    if (hasCommentMark(row)) return void this.comments.add(line);

    // A row with a number may hold a value that has slipped from its column, so it is never skipped as text.
    const isShort = cells.length < model.cells.length;
    const isWords = (isShort && delimiter !== " ") || !cells.some(isNumber);
    if (isWords && options.skipText) return void this.values.skipText("", line, () => []);

    const counts = `${counted(cells.length, "cell")}, but line ${grouped(model.line)} has ${model.cells.length}`;
    const advice = this.whereDataAre(row, ahead);
    if (isWords) advice.push(`To skip such rows, use ${options.optionName("skipText")}.`);
    else if (isShort) advice.push("If a cell is empty, write NA in it.");
    else advice.push("Is there a separator in a cell with no quotes? Put that cell in quotes.");
    refuseLine(line, "uneven_row", `${quote(cells.join(" "))} has ${counts}. ${advice.join(" ")}`);
  }

  private adviceOn(row: Row, cell: string, ahead: Ahead): string[] {
    const { optionName } = this.source.options;
    const isList = !this.layout.model;
    if (isList && /^[\d.+-]+([\s,;]+[\d.+-]+)+$/.test(cell.slice(0, 200))) {
      return [`To read all the numbers on every line, use ${optionName("join")}.`];
    }
    return looksDamaged(cell) && quantityOf(cell) ? [] : this.whereDataAre(row, ahead);
  }

  /** Advice for a row that may lie above or below the data. */
  private whereDataAre(row: Row, ahead: Ahead): string[] {
    const next = ahead.nextValue(row);
    if (!next) {
      const to = ahead.lastLine;
      return to ? [`If the data end on line ${grouped(to)}, use ${this.linesOption({ to })}.`] : [];
    }

    // Under a preamble such as "Rows,2" that passed for data, this row is the header.
    const { layout, values, last } = this;
    const isApart = values.count === 1 || (last !== undefined && last.line < row.line - 1);
    const isNames =
      row.cells.length > 1 && row.cells.every((cell) => isText(cell) && !ABSENCES.has(nameKey(cell)));
    const mayBeHeader = !layout.header && isNames && isApart && values.count <= MOST_PREAMBLE_VALUES;
    if (this.values.count > 0 && !mayBeHeader) return [];
    return [`If the data begin on line ${grouped(next.line)}, use ${this.linesOption({ from: next.line })}.`];
  }
}
