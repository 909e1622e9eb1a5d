import type { Row } from "../rows/row.ts";
import { isText, type Quantity, quantityAt, quantityOf } from "../values/cell.ts";
import type { Values } from "../values/values.ts";
import { NAME_PAIRS, WEIGHT_LABELS } from "../words.ts";
import type { Layout } from "./header.ts";
import {
  isFullMarksLabel,
  labelIndex,
  labelKey,
  type SummaryLabel,
  splitSummaryLine,
  summaryLabel,
} from "./labels.ts";
import { extent, hasCommentMark } from "./shape.ts";
import type { TableSettings } from "./source.ts";

/** A row below the header, as the chosen column sees it. */
export interface Entry {
  row: Row;
  label: string;
  labelIndex: number;
  summary: SummaryLabel | undefined;
  /** Its cell has a formula that summarises the column. */
  isAggregate: boolean;
  /** Something else tells this row from the last, such as an id, so its label may be only a grade. */
  isIdentified: boolean;
  /** A blank line comes before it. */
  isAfterGap: boolean;
  cell: string;
  kind: "value" | "missing" | "text" | "uneven";
  /** The number in its cell, or after its label on a list's line such as "Total: 9". */
  quantity: Quantity | undefined;
}

const SPLIT_THOUSANDS = /(^|\t)-?[1-9]\d{0,2}\t\d{3}(\.\d+)?(\t|$)/;

/** Makes an entry of each row in turn. */
export class EntryReader {
  readonly index: number;
  /** How many cells a row should have. */
  readonly width: number;
  /** The first column that has text in most rows, or -1. */
  readonly nameIndex: number;
  /** Both words of a pair such as High and Low are in the opening rows, so they are categories or already in doubt. */
  readonly hasCommonPair: boolean;
  private above: Row | undefined;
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
    const { data } = layout;
    const cells = new Set(data.flatMap((row) => row.cells.map((cell) => cell.toLowerCase())));
    this.hasCommonPair = NAME_PAIRS.some((pair) => pair.every((word) => cells.has(word)));
    this.nameIndex = (data[data.length >> 1]?.cells ?? []).findIndex(
      (_, column) =>
        column !== index && 2 * data.filter(({ cells }) => isText(cells[column] ?? "")).length > data.length,
    );

    // Where the user has said that the data begin below the header, the data may be wider than it.
    const { header, width } = layout;
    const isBelowHeader = (header?.line ?? 0) < settings.lines.from;
    this.width = isBelowHeader ? Math.max(header?.cells.length ?? 0, width) : (header?.cells.length ?? width);
  }

  read(row: Row): Entry {
    const { values, index, above } = this;
    const at = labelIndex(row, above, index);
    let isIdentified = row.cells.some(
      (other, column) =>
        column < at && column !== index && other !== "" && (at > index || other !== above?.cells[column]),
    );
    this.above = row;

    const cell = row.cells[index] ?? "";
    const isUneven = this.isUneven(row);
    const isMissing = values.isMissing(cell);
    let quantity = isMissing || isUneven ? undefined : quantityAt(row, index);
    const kind = isUneven ? "uneven" : isMissing ? "missing" : values.accepts(quantity) ? "value" : "text";

    let label = row.cells[at] ?? "";
    const parts = at < 0 && !quantity && splitSummaryLine(cell);
    if (parts) [label, quantity] = [parts[0], quantityOf(parts[1])];

    // After an id and a value, a word such as "Average" is likely to be a remark.
    let summary = label && !(isIdentified && at > index) ? summaryLabel(label) : undefined;
    if (!summary && quantity) {
      summary = this.weakLabel(row);
      isIdentified ||= summary !== undefined;
    }
    const isCertain = this.settings.lines.isCertain(row.line);
    return {
      row,
      label,
      labelIndex: at,
      summary: isCertain ? undefined : summary,
      isAggregate: !isCertain && row.stored?.[index]?.formula === "aggregate",
      isIdentified,
      isAfterGap: row.line > (above?.line ?? 0) + 1,
      cell,
      kind,
      quantity,
    };
  }

  /** Why a row with an ordinary value may still not be data. `isFirst` says that no value has been counted. */
  doubtAbout({ row, label }: Entry, isFirst: boolean): string | undefined {
    if (this.settings.lines.isCertain(row.line)) return undefined;
    if (row.isHidden) return "is hidden";
    if (hasCommentMark(row.cells[0]) && !this.areAllMarked) return "may be commented out";
    if (
      isFirst &&
      (isFullMarksLabel(label) || WEIGHT_LABELS.includes(labelKey(label)) || this.lacksName(row))
    ) {
      return "may hold full marks or weights";
    }
    return isOnlyFormulas(row) && !isOnlyFormulas(this.layout.data[0] ?? row)
      ? "holds nothing but formulas"
      : undefined;
  }

  /** A summary's label in another cell than the row's own label, or the lack of any label, is a weak sign. */
  private weakLabel(row: Row): SummaryLabel | undefined {
    if (this.lacksName(row)) return { kind: "phrase", words: "", statistics: ["sum", "mean"] };
    const found = row.cells
      .map((cell) => (isText(cell) ? summaryLabel(cell) : undefined))
      .find((each) => each?.kind === "clear");
    return found && { ...found, kind: "word" };
  }

  private lacksName({ cells }: Row): boolean {
    return this.nameIndex >= 0 && cells[this.nameIndex] === "" && !cells.some(isText);
  }

  /** Whether a row lacks the column, or its cells have moved to the right, as "1,250" with no quotes makes them. */
  private isUneven(row: Row): boolean {
    const { width, index, layout } = this;
    const { length } = row.cells;
    if (row.stored) return false;
    // Among spaces, nothing shows which cell of a short row is the empty one.
    if (this.settings.separator === " ") return length !== width;
    if (length <= width) return length <= index;
    // A split number may push only an empty cell past the last column, so it is also looked for directly.
    const hasSplitNumber =
      length > layout.width && SPLIT_THOUSANDS.test(row.cells.slice(0, index + 2).join("\t"));
    return hasSplitNumber || extent(row) > width;
  }
}

function isOnlyFormulas({ stored }: Row): boolean {
  return stored !== undefined && Object.values(stored).every(({ formula }) => formula);
}
