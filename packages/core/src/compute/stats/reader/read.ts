import type { Result } from "../../../result.ts";
import { decodeText } from "../../../text/decode.ts";
import { add, compare, type Decimal, formatDecimal, readable } from "../../decimal/index.ts";
import { attempt, type Chunks, LINE_FEED, lineBlocks, peek, refuse, textChunks } from "../../input/index.ts";
import type { Sample } from "../index.ts";
import { noValues } from "../summary.ts";
import { isNumber } from "./cells.ts";
import { Collector, notesOnLayout } from "./collector.ts";
import { chooseColumn, describeColumn, numericColumns } from "./columns.ts";
import { findDelimiter } from "./delimiter.ts";
import { findLayout } from "./layout.ts";
import { readOneLine } from "./one-line.ts";
import type { ColumnName, NumberOptions } from "./options.ts";
import { extent, listRow, type Row, tableRows } from "./rows.ts";
import { addShortLines } from "./short-lines.ts";
import { Values } from "./values.ts";

export interface Numbers {
  /** One value or more. */
  sample: Sample;
  /** What was skipped, and what was counted but deserves a look. */
  notes: string[];
}

interface Gathered {
  values: Values;
  notes: string[];
}

/** The shape of a file is judged from this many lines. */
const OPENING_LINES = 1000;
/** Among fewer values, one is the sum of the rest too often by chance. */
const FEWEST_WITH_SUM = 4;

/**
 * Reads a list of numbers, or a column of a table, as people save them. What has two readings is refused.
 * `onColumns` hears which columns of a table hold numbers, even if the reading is then refused.
 */
export function readNumbers(
  source: Chunks,
  options: NumberOptions,
  onColumns?: (columns: ColumnName[]) => void,
): Promise<Result<Numbers>> {
  return attempt(async () => {
    const { lines, isWhole, all } = await openingLines(source);
    const filled = lines.filter((line) => line.trim() !== "");
    if (isWhole && filled.length === 0) refuse(noValues("The input is empty."));

    const [first = ""] = filled;
    if (isWhole && filled.length === 1 && options.column === undefined && /\d|[０-９]/.test(first)) {
      return finish(readOneLine(first, lines.indexOf(first) + 1, options));
    }

    const delimiter = findDelimiter(lines, options);
    if (delimiter === undefined) return finish(await readList(all, lines, options));
    return finish(await readTable(tableRows(all, delimiter), delimiter, options, onColumns));
  });
}

async function openingLines(source: Chunks): Promise<{ lines: string[]; isWhole: boolean; all: Chunks }> {
  let count = 0;
  let size = 0;
  const { start, all } = await peek(lineBlocks(textChunks(source)), (block) => {
    let end = 0;
    for (; end < block.length && count < OPENING_LINES; count++) end = block.indexOf(LINE_FEED, end) + 1;
    size += end;
    return count === OPENING_LINES;
  });
  const lines = decodeText(start.subarray(0, size)).text.split("\n").slice(0, -1);
  return { lines, isWhole: count < OPENING_LINES, all };
}

async function readList(blocks: Chunks, opening: string[], options: NumberOptions): Promise<Gathered> {
  const rows = opening.map((text, index) => listRow(text, index + 1));
  const layout = findLayout(rows, options);
  // A list has one column, but asking for another is still a mistake.
  chooseColumn(layout.header, rows, [{ number: 1, name: "" }], options);
  const notes = notesOnLayout(layout, 0, options);

  const values = new Values(options, false);
  const { sample } = values;
  const collector = new Collector(values);
  let line = 0;
  let blanks = 0;

  for await (const block of blocks) {
    for (let index = 0; index < block.length; ) {
      // The opening goes the slow way, where every number can show its decimal mark.
      if (line >= OPENING_LINES && !collector.isHolding && blanks === 0) {
        const before = sample.count;
        index = addShortLines(block, index, sample, values.takesPoints);
        line += sample.count - before;
        if (index === block.length) break;
      }

      const end = block.indexOf(LINE_FEED, index);
      const row = listRow(decodeText(block.subarray(index, end)).text, ++line);
      index = end + 1;
      if (line <= layout.start) continue;
      if (extent(row) === 0) {
        blanks += Number(sample.count > 0);
        continue;
      }

      // A spreadsheet saves a blank cell of a single column as an empty line. Those at the end are not cells.
      for (; blanks > 0; blanks--) values.add("", line - blanks);
      collector.add(row);
    }
  }
  return { values, notes: [...notes, ...collector.notes()] };
}

async function readTable(
  batches: AsyncGenerator<Row[]>,
  delimiter: string,
  options: NumberOptions,
  onColumns?: (columns: ColumnName[]) => void,
): Promise<Gathered> {
  let rows: Row[] = [];
  while (rows.length < OPENING_LINES) {
    const batch = await batches.next();
    if (batch.done) break;
    rows = rows.concat(batch.value);
  }

  const opening = rows.slice(0, OPENING_LINES);
  const layout = findLayout(opening, options);
  const data = opening.slice(layout.start);
  const numeric = numericColumns(layout.header, data);
  onColumns?.(numeric);

  // A row that spills over makes a column of its own. It is the row that is at fault, so that is not offered.
  const model = layout.header ?? usualRow(data);
  const within = numeric.filter(({ number }) => number <= (model?.cells.length ?? 0));
  const column = chooseColumn(layout.header, opening, within.length > 0 ? within : numeric, options);
  const index = column.number - 1;

  const notes = notesOnLayout(layout, index, options);
  if (!layout.header) notes.push(`Read column ${describeColumn(column)}.`, ...yearNote(data, index, options));

  const narrowest = Math.min(...data.filter((row) => extent(row) > 1).map(({ cells }) => cells.length));
  const values = new Values(options, delimiter === ";");
  const collector = new Collector(values, model, index, narrowest);
  for (const row of rows.slice(layout.start)) collector.add(row);
  for await (const batch of batches) for (const row of batch) collector.add(row);
  return { values, notes: [...notes, ...collector.notes()] };
}

/** A row with the middle number of cells. */
function usualRow(data: Row[]): Row | undefined {
  const filled = data.filter((row) => extent(row) > 0).sort((a, b) => a.cells.length - b.cells.length);
  return filled[(filled.length - 1) >> 1];
}

/** A column named for a year looks like data. */
function yearNote(data: Row[], index: number, { optionName }: NumberOptions): string[] {
  const [first = "", second = ""] = data.map(({ cells }) => cells[index]?.trim() ?? "").filter(isNumber);
  const year = /^(19|20)\d\d$/;
  if (!year.test(first) || year.test(second)) return [];
  return [`The first value, ${first}, was counted. If it names the column, use ${optionName("header")}.`];
}

function finish({ values, notes }: Gathered): Numbers {
  const { last, notes: ofValues } = values.finish();
  const all = [...notes, ...ofValues];
  if (!last) refuse(noValues(all.length > 0 ? all.join(" ") : undefined));
  return { sample: values.sample, notes: [...all, ...lastValueNote(values.sample, last)] };
}

function lastValueNote(sample: Sample, last: Decimal): string[] {
  const counted = `The last value, ${readable(formatDecimal(last))}, was counted`;
  if (sample.count > 1 && last.units < 0n && sample.countBelow({ units: 0n, exponent: 0 }) === 1) {
    return [`${counted}. It is the only negative one: remove it if it just marks the end.`];
  }

  const isSum = last.units !== 0n && compare(sample.sums.totals().sum, add(last, last)) === 0;
  if (sample.count < FEWEST_WITH_SUM || !isSum) return [];
  return [`${counted}. It is the sum of the rest: remove it if it is a total.`];
}
