// Passes a table's rows through the stages. The opening rows decide the header and the column, and then every row
// of data goes to a ColumnReader.

import { isWithin, type TableSettings } from "../options.ts";
import { isComment, LAST_ROWS, OPENING_LINES, type Row } from "../rows/row.ts";
import type { Splitter } from "../rows/splitter.ts";
import { OutsideRows } from "../tally.ts";
import { commonestUnit } from "../values/cell.ts";
import type { Values } from "../values/values.ts";
import { ColumnReader } from "./column-reader.ts";
import {
  allColumns,
  type Column,
  checkName,
  chooseColumn,
  findNumberColumns,
  type NumberColumns,
} from "./columns.ts";
import { addPlainRows, startOfLastRows } from "./fast-path.ts";
import { findLayout, type Layout } from "./header.ts";
import { type Note, tableNotes } from "./notes.ts";
import { type Preview, PreviewRows } from "./preview.ts";
import type { RowSink } from "./source.ts";

export class Table implements RowSink {
  private opening: Row[] = [];
  private openingData = 0;
  private layout: Layout | undefined;
  private found: NumberColumns = { likely: [], possible: [] };
  private column: Column | undefined;
  private reader: ColumnReader | undefined;
  private isFinished = false;
  private readonly outside = new OutsideRows();
  private readonly shown: PreviewRows;
  private readonly settings: TableSettings;
  private readonly values: Values;

  /** The preview includes the rows around `shownLine`. */
  constructor(settings: TableSettings, values: Values, shownLine: number | undefined) {
    this.settings = settings;
    this.values = values;
    this.shown = new PreviewRows([settings.range.from, settings.range.to, shownLine]);
  }

  add(row: Row): void {
    const { from = 1, to = Number.POSITIVE_INFINITY } = this.settings.range;
    this.shown.add(row);
    if (row.line < from || row.line > to) this.outside.add(row);
    if (row.line > to) return;

    if (this.reader) this.reader.add(row);
    else if (row.line >= from) {
      this.opening.push(row);
      if (++this.openingData === OPENING_LINES) this.begin(false);
    } else if (row.line < OPENING_LINES || row.line > from - OPENING_LINES) this.opening.push(row);
  }

  addBlock(rows: Splitter, toRow: () => Row): void {
    const end = startOfLastRows(rows.bytes);
    const lastLine = (this.settings.range.to ?? Number.POSITIVE_INFINITY) - LAST_ROWS;
    while (rows.next()) {
      this.add(toRow());
      const { nextLine } = rows;
      const endLine = Math.min(lastLine, this.shown.nextWanted(nextLine));
      if (!this.reader || !addPlainRows(rows, this.reader, this.values, end, endLine)) continue;

      const last = toRow();
      this.reader.addCounted(last);
      this.shown.add(last, last.line > nextLine);
    }
  }

  /** Reads the last rows, and says what was counted and skipped. */
  finish(isPooled: boolean): Note[] {
    const reader = this.reader ?? this.begin(true);
    reader.finish();
    this.values.settle();
    this.isFinished = true;

    const { settings, values, found, outside } = this;
    const [layout, column] = [this.layout as Layout, this.column as Column];
    return tableNotes({ settings, layout, found, column, reader, values, outside, isPooled });
  }

  preview(): Preview {
    const { header } = this.layout ?? {};
    const [first, last] = this.isFinished ? [this.reader?.first, this.reader?.latest.at(-1)] : [];
    // A refused list of lines such as "1,5" is shown as two columns, so that one can be chosen.
    const separator = this.isFinished ? undefined : this.settings.separatorIfAsked;
    const cellsOf = (row: Row): string[] =>
      (row.line === header?.line ? header : row).cells.flatMap((cell) =>
        separator ? cell.split(separator) : cell,
      );

    const labelled = this.reader?.latest.findLast(({ labelIndex }) => labelIndex >= 0);
    return {
      rows: this.shown.rows(cellsOf),
      headerLine: header?.line,
      columns: separator ? [1, 2].map((number) => ({ number, name: "" })) : allColumns(this.found),
      column: separator ? undefined : this.column?.number,
      labelColumn: labelled && labelled.labelIndex + 1,
      lines: first && last && { from: first.row.line, to: last.row.line },
    };
  }

  private begin(isWhole: boolean): ColumnReader {
    const { settings, values } = this;
    const { options, range, separator } = settings;
    const opening = this.opening.splice(0);
    const layout = findLayout(opening, settings);
    const { header, firstLine } = layout;
    this.layout = layout;
    if (header && !isWithin(range, header.line)) this.outside.add(header, -1);

    // The user's own marks for a missing value must not pass for text or for numbers.
    const data = layout.data.map(({ line, cells }) => ({
      line,
      cells: cells.map((cell) => (values.isMissing(cell) ? "" : cell)),
    }));
    this.found =
      separator === undefined
        ? { likely: [{ number: 1, name: header?.cells[0] ?? "" }], possible: [] }
        : findNumberColumns(layout, data, isWhole);
    this.column = chooseColumn(layout, this.found, options);
    const index = this.column.number - 1;
    values.unit = commonestUnit(data.map(({ cells }) => cells[index] ?? ""))?.unit;
    if (header && !options.header && options.column === undefined && !range.from) {
      checkName(header.line, this.column.name, values.unit, options);
    }

    const reader = new ColumnReader(layout, index, settings, values);
    this.reader = reader;
    for (const row of opening) {
      const isCommentAbove = isWithin(range, row.line) && row.line !== header?.line && isComment(row.cells);
      if (row.line >= firstLine || isCommentAbove) reader.add(row);
    }
    return reader;
  }
}
