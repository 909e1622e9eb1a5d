// Takes a table or a list through the stages: its rows choose the range, and the cells in it are read.
import { quote } from "../../../text/printable.ts";
import { counted, grouped } from "../../../text/wording.ts";
import type { Values } from "./cell/values.ts";
import type { Note } from "./note.ts";
import { isWithin } from "./options.ts";
import { type Preview, PreviewRows, ROWS_AROUND } from "./preview.ts";
import { Collector } from "./range/collector.ts";
import { ColumnReader } from "./range/column-reader.ts";
import { describeColumn } from "./range/columns.ts";
import { labelOf } from "./range/labels.ts";
import { type Choice, choose, findLayout, type Layout, type TableInput } from "./range/layout.ts";
import type { Row, RowDecoder } from "./split/rows.ts";

/** The shape of a file is judged from this many lines. */
export const OPENING_LINES = 1000;

export class Table {
  private opening: Row[] = [];
  private openingData = 0;
  private layout: Layout | undefined;
  private stages: { choice: Choice; reader: ColumnReader; collector: Collector } | undefined;
  private isFinished = false;
  private lastShortValue: number | undefined;
  private readonly shown: PreviewRows;
  private readonly source: TableInput;
  private readonly values: Values;
  private readonly decoder: RowDecoder;

  constructor(source: TableInput, values: Values, decoder: RowDecoder) {
    this.source = source;
    this.values = values;
    this.decoder = decoder;
    this.shown = new PreviewRows(source.range.from);
  }

  /** The last value as a double, unless a warning has been given about its row. */
  get lastValue(): number | undefined {
    return this.stages?.collector.lastValue ?? this.lastShortValue;
  }

  /** Returns whether more rows are wanted. */
  add(row: Row): boolean {
    const { from = 1, to = Number.POSITIVE_INFINITY } = this.source.range;
    this.shown.add(row);
    if (row.line > to) return row.line < to + ROWS_AROUND;

    if (this.stages) this.stages.collector.add(row);
    else if (row.line >= from) {
      this.opening.push(row);
      if (++this.openingData === OPENING_LINES) this.begin(false);
    } else if (row.line < OPENING_LINES || row.line > from - OPENING_LINES) this.opening.push(row);
    return true;
  }

  /**
   * Past the opening of a list, and after a line that is a plain number, adds more such lines straight from
   * their bytes. Returns where they end, and how many there were.
   */
  addShortLines(block: Uint8Array, start: number, previous: Row): { end: number; lines: number } {
    const { stages, values } = this;
    const isSafe =
      stages && this.source.range.to === undefined && /^-?[\d.]+$/.test(previous.cells[0] as string);
    if (!isSafe) return { end: start, lines: 0 };

    stages.collector.release();
    const before = values.count;
    const end = values.addShortLines(block, start);
    const lines = values.count - before;
    if (lines > 0) {
      stages.reader.last = { line: previous.line + lines, cells: [""] };
      this.lastShortValue = values.latest();
      this.shown.skip();
    }
    return { end, lines };
  }

  /** Reads the last rows, and says what was skipped and counted. A bare list needs no account, unless it is pooled. */
  finish(isPooled: boolean): Note[] {
    const { choice, reader, collector } = this.stages ?? this.begin(true);
    const { delimiter, range, options } = this.source;
    const atFoot = collector.finish(range.to !== undefined);
    const notes = [...choice.notes, ...reader.notes(), ...atFoot];
    this.isFinished = true;

    const { first, last } = reader;
    const isBareList = delimiter === undefined && notes.length === 0 && !options.lines && !isPooled;
    if (!first || !last || isBareList) return notes;

    const column = delimiter === undefined ? "" : ` in column ${describeColumn(choice.column)}`;
    const [top, bottom] = [first, last].map((row) => {
      const label = labelOf(this.decoder.row(row), reader.index);
      return `line ${grouped(row.line)}${label ? ` (${quote(label)})` : ""}`;
    });
    const where = first.line === last.line ? `on ${top}` : `from ${top} to ${bottom}`;
    notes.unshift({ text: `Counted ${counted(this.values.count, "value")}${column}, ${where}.` });

    if (delimiter !== undefined && !this.layout?.header) {
      const advice = range.from
        ? ""
        : ` If that line names the columns, use ${options.optionName("header")}.`;
      notes.push({
        text: `No header was assumed, so line ${grouped(first.line)} was counted.${advice}`,
        about: "count",
      });
    }
    return notes;
  }

  /** A list that was refused is shown cut at `delimiter`, if it has one, so that a column can be chosen. */
  preview(delimiter?: string): Preview {
    const { choice, reader } = this.stages ?? {};
    const { first, last } = (this.isFinished && reader) || {};
    const lines = first && last && { from: first.line, to: last.line };
    const has = (row: Row): boolean => Boolean(lines && isWithin(lines, row.line) && reader?.numberIn(row));
    const preview = this.shown.preview(this.layout, this.decoder, {
      column: choice?.column.number,
      lines,
      has,
    });
    if (!delimiter) return preview;

    const rows = preview.rows.map((row) => ({ ...row, cells: (row.cells[0] as string).split(delimiter) }));
    return { ...preview, rows, column: undefined, columns: [1, 2].map((number) => ({ number, name: "" })) };
  }

  private begin(isWhole: boolean): NonNullable<Table["stages"]> {
    const { source, values, decoder } = this;
    const opening = this.opening.splice(0);
    const decoded = opening.map((row) => decoder.row(row));
    const layout = findLayout(decoded, source, isWhole, (cell) => values.isMissing(cell));
    this.layout = layout;

    const choice = choose(layout, source);
    values.unit = choice.unit;
    const reader = new ColumnReader(layout, choice.column.number - 1, source, values, decoder);
    const collector = new Collector(reader, values, decoder);
    this.stages = { choice, reader, collector };

    for (const row of opening) {
      if (row.line >= layout.firstLine) collector.add(row);
      else if (isWithin(source.range, row.line) && row.line !== layout.header?.line)
        reader.countIfComment(row);
    }
    return this.stages;
  }
}
