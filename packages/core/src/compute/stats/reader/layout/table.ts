// Passes a table's rows through the stages. The opening rows decide the header and the column, and then every row
// of data goes to a ColumnReader.

import { fail, refuse } from "../../../../result.ts";
import type { Row } from "../rows/row.ts";
import type { Splitter } from "../rows/splitter.ts";
import { commonestUnit, quantityAt } from "../values/cell.ts";
import type { Values } from "../values/values.ts";
import { ColumnReader } from "./column-reader.ts";
import { type Column, chooseColumn, findColumns } from "./columns.ts";
import { FastPath } from "./fast-path.ts";
import { findLayout, type Layout } from "./header.ts";
import { checkHeader } from "./header-questions.ts";
import { countedNotes, layoutNotes, OutsideRows } from "./notes.ts";
import { type Preview, PreviewRows } from "./preview.ts";
import { mayHaveDecimalCommas } from "./separator.ts";
import { isBlank, isComment, LAST_ROWS, OPENING_LINES } from "./shape.ts";
import type { RowSink, TableSettings } from "./source.ts";

export class Table implements RowSink {
  private opening: Row[] = [];
  private openingData = 0;
  private layout: Layout | undefined;
  private columns: Column[] = [];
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
    this.shown = new PreviewRows([settings.lines.from, settings.lines.to, shownLine]);
  }

  add(row: Row): void {
    const { lines } = this.settings;
    const { from } = lines;
    this.shown.add(row);
    if (!lines.has(row.line)) this.outside.add(row);
    if (row.line > lines.to) return;

    if (this.reader) this.read(this.reader, row);
    else if (row.line >= from) {
      this.opening.push(row);
      if (lines.has(row.line) && ++this.openingData === OPENING_LINES) this.begin(false);
    } else if (row.line < OPENING_LINES || row.line > from - OPENING_LINES) this.opening.push(row);
  }

  addBlock(rows: Splitter, toRow: () => Row): void {
    const fastPath = new FastPath(rows, toRow);
    while (rows.next()) {
      this.add(toRow());
      const { nextLine } = rows;
      const endLine = Math.min(
        this.settings.lines.endOfRange(nextLine) - LAST_ROWS,
        this.shown.nextWanted(nextLine),
      );
      const added = this.reader ? fastPath.addRows(this.reader, this.values, endLine) : [];
      for (const [index, row] of added.entries()) {
        this.reader?.addCounted(row);
        this.shown.add(row, row.line > (added[index - 1]?.line ?? nextLine - 1) + 1);
      }
    }
  }

  /** Reads the last rows, and says what was counted and skipped. */
  finish(): string[] {
    const reader = this.reader ?? this.begin(true);
    reader.finish();
    this.isFinished = true;

    const { separator, options, isPooled } = this.settings;
    const column = this.column as Column;
    const notes = [
      ...layoutNotes(this.layout as Layout, column),
      ...reader.comments.notes("comment line"),
      ...reader.leftOut.notes(),
      ...this.outside.notes(),
    ];
    const isBareList = !separator && notes.length === 0 && !options.lines && !isPooled;
    return isBareList
      ? []
      : [...countedNotes(reader, this.values.count, separator ? column : undefined), ...notes];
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

    const { summaries = [], ambiguous } = this.reader?.leftOut ?? {};
    const labelled = this.reader?.latest.findLast(({ labelIndex }) => labelIndex >= 0);
    return {
      rows: this.shown.rows(cellsOf),
      headerLine: header?.line,
      columns: separator ? [1, 2].map((number) => ({ number, name: "" })) : this.columns,
      column: separator ? undefined : this.column?.number,
      labelColumn: labelled && labelled.labelIndex + 1,
      lines: first && last && { from: first.row.line, to: last.row.line },
      firstLine: this.layout?.firstLine ?? 1,
      skippedLines: [...summaries, ...(ambiguous?.keys() ?? [])].flatMap(({ row }) =>
        row.isCounted && this.isFinished ? [] : row.line,
      ),
    };
  }

  private read(reader: ColumnReader, row: Row): void {
    if (this.settings.lines.has(row.line)) reader.add(row);
    else if (!isBlank(row)) reader.skipRow(row);
  }

  private begin(isWhole: boolean): ColumnReader {
    const { settings, values } = this;
    const { options, lines, separator } = settings;
    const opening = this.opening.splice(0);
    const layout = findLayout(
      opening.filter(({ line }) => line < lines.from || lines.has(line)),
      settings,
    );
    const { header, firstLine } = layout;
    this.layout = layout;
    if (header && !lines.has(header.line)) this.outside.add(header, -1);
    checkSeparator(layout, settings);

    // The user's own marks for a missing value must not pass for text or for numbers.
    const data = layout.data.map((row) => ({
      ...row,
      cells: row.cells.map((cell) => (values.isMissing(cell) ? "" : cell)),
    }));
    const found = separator
      ? findColumns(layout, data, isWhole)
      : { numeric: [{ number: 1, name: header?.cells[0] ?? "" }], times: undefined, isOnlyIds: false };
    this.columns = found.numeric;
    this.column = chooseColumn(layout, found, options);

    const index = this.column.number - 1;
    const quantities = data.map((row) => (row.cells[index] ? quantityAt(row, index) : undefined));
    values.unit = commonestUnit(quantities)?.unit;
    values.decimalMark.lookAhead(quantities.filter((quantity) => values.accepts(quantity)));
    checkHeader({ ...layout, data }, index, values.unit, settings);

    const reader = new ColumnReader(layout, index, settings, values);
    this.reader = reader;
    for (const row of opening) {
      const isCommentAbove = lines.has(row.line) && row.line !== header?.line && isComment(row.cells);
      if (row.line >= firstLine || isCommentAbove) this.read(reader, row);
    }
    return reader;
  }
}

/** With no header, "Ada 12,5" is either a name and 12.5, or a label and 5. */
function checkSeparator({ header, data }: Layout, { separator, options }: TableSettings): void {
  if (separator !== "," || header || options.delimiter !== undefined) return;
  if (!mayHaveDecimalCommas(data.map(({ cells }) => cells.join(",")))) return;

  const choices = [
    { label: "They are decimal commas", options: { delimiter: "space" } },
    { label: "They separate cells", options: { delimiter: "comma" } },
  ];
  refuse(
    fail("ambiguous_separator", "The commas may be decimal commas, or may separate cells.", { choices }),
  );
}
