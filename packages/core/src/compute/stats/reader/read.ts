// Reads numbers as people save them, in three stages, each in its own folder:
//   split/  cuts the lines into rows of cells;
//   range/  chooses the header, the column, and the first and last rows;
//   cell/   reads each chosen cell as a number, or skips or refuses it.
// What has two readings is refused, and whatever is skipped or assumed gets a note.
import { fail, type Result } from "../../../result.ts";
import { quote } from "../../../text/printable.ts";
import { attempt, type Chunks, LINE_FEED, lineBlocks, peek, refuse, textChunks } from "../../input/index.ts";
import { Sample } from "../sample.ts";
import { noValues } from "../summary.ts";
import { outlierNotes } from "./cell/outliers.ts";
import { Values } from "./cell/values.ts";
import { JoinedList } from "./joined.ts";
import type { Note } from "./note.ts";
import { isWithin, type LineRange, type NumberOptions, parseDelimiter, parseLines } from "./options.ts";
import type { Preview } from "./preview.ts";
import { alignedRows } from "./split/aligned.ts";
import { delimitedRows } from "./split/delimited.ts";
import { findDelimiter, isFramed, namedDelimiter } from "./split/delimiter.ts";
import { byteString, byteStrings, isComment, type Row, RowDecoder, unframed } from "./split/rows.ts";
import { OPENING_LINES, Table } from "./table.ts";

export interface Numbers {
  /** One value or more. */
  sample: Sample;
  /** What every value is in, such as "$", or "" for plain numbers. */
  unit: string;
  notes: Note[];
}

export interface ReadContext {
  /** Given for each of several files. The values of any `earlier` ones are added to. */
  pool?: { earlier: Numbers | undefined } | undefined;
  /** Hears how a table or a list of one value a line was read, even if it is then refused. */
  onPreview?: ((preview: Preview) => void) | undefined;
}

/** A file whose opening has been looked at. */
interface Opened {
  options: NumberOptions;
  range: LineRange;
  /** The opening lines, as bytes, and those of them that may be data. */
  opening: string[];
  content: string[];
  /** The whole file, from its start. */
  blocks: Chunks;
  decoder: RowDecoder;
  sample: Sample;
}

interface Gathered {
  values: Values;
  notes: Note[];
  lastValue: number | undefined;
}

/** Reads a list of numbers, or a column of a table. */
export function readNumbers(
  source: Chunks,
  options: NumberOptions,
  context: ReadContext = {},
): Promise<Result<Numbers>> {
  return attempt(async () => {
    const range = options.lines === undefined ? {} : unwrapOrRefuse(parseLines(options.lines));
    const delimiter =
      options.delimiter === undefined ? undefined : unwrapOrRefuse(parseDelimiter(options.delimiter));
    const { opening, blocks } = await openingLines(source);
    const isWhole = opening.length < OPENING_LINES;

    const isContent = (text: string): boolean => /[^ \t]/.test(text) && !isCommentLine(text);
    const filled = opening.filter(isContent);
    if (isWhole && opening.every((text) => text.trim() === "")) refuse(noValues("The input is empty."));

    // Where the data are placed, lines far above them may be laid out otherwise. The header is just above.
    const near = { ...range, from: Math.max((range.from ?? 1) - 1, 1) };
    const placed = opening.filter((text, index) => isWithin(near, index + 1) && isContent(text));
    const content = placed.length > 0 ? placed : filled;

    const decoder = new RowDecoder();
    const earlier = context.pool?.earlier;
    const file = {
      options,
      range,
      opening,
      content,
      blocks,
      decoder,
      sample: earlier?.sample ?? new Sample(),
    };
    const isOneLine = isWhole && isListOnOneLine(opening.map((text) => decoder.text(text)));
    const isJoined = options.join || (isOneLine && options.column === undefined);
    const gathered = await (isJoined ? readJoined(file, delimiter) : readTable(file, delimiter, context));
    return finish(file, gathered, earlier);
  });
}

function unwrapOrRefuse<T>(result: Result<T>): T {
  return result.ok ? result.value : refuse(result);
}

/** Under a comment such as "# name,score", one line with words in it is a table's only row. */
function isListOnOneLine(lines: string[]): boolean {
  const filled = lines.filter((text) => text.trim() !== "");
  const [only = "", another] = filled.filter((text) => !isCommentLine(text));
  return (
    another === undefined && /\p{Nd}/u.test(only) && (filled.length === 1 || /^[\d\s.,;+-]+$/.test(only))
  );
}

function isCommentLine(text: string): boolean {
  return isComment({
    line: 0,
    cells: text
      .slice(0, 1000)
      .replaceAll('"', "")
      .split(/[\t;,|]/),
  });
}

async function openingLines(source: Chunks): Promise<{ opening: string[]; blocks: Chunks }> {
  let count = 0;
  let size = 0;
  const { start, all } = await peek(lineBlocks(textChunks(source)), (block) => {
    let end = 0;
    for (; end < block.length && count < OPENING_LINES; count++) end = block.indexOf(LINE_FEED, end) + 1;
    size += end;
    return count === OPENING_LINES;
  });
  return { opening: byteString(start.subarray(0, size)).split("\n").slice(0, -1), blocks: all };
}

async function readJoined(file: Opened, delimiter: string | undefined): Promise<Gathered> {
  const { options, range, content, decoder } = file;
  const values = new Values(file.sample, options, (delimiter ?? content[0] ?? "").includes(";"));
  const list = new JoinedList(values, options, delimiter);

  for await (const rows of eachLine(file.blocks, (text, line) => ({ line, cells: [text] }))) {
    for (const { line, cells } of rows)
      if (isWithin(range, line)) list.add(decoder.text(cells[0] as string), line);
  }
  return { values, notes: list.notes(), lastValue: values.latest() };
}

async function readTable(file: Opened, given: string | undefined, context: ReadContext): Promise<Gathered> {
  const { options, range, opening, decoder } = file;
  const content = file.content.map((text) => decoder.text(text));
  const delimiter = given ?? namedDelimiter(opening[0] ?? "") ?? findDelimiter(content, options);
  // Lines such as "1,5" are a list, unless a column is asked for.
  const ifAsked = delimiter ?? findDelimiter(content, { optionName: options.optionName, column: "2" });

  const values = new Values(file.sample, options, delimiter === ";");
  const table = new Table(
    { options, range, delimiter, mayHaveColumns: ifAsked !== undefined },
    values,
    decoder,
  );
  try {
    if (delimiter === undefined) await addList(table, file.blocks);
    else await addRows(table, rowsOf(file, delimiter));

    const notes = table.finish(context.pool !== undefined);
    context.onPreview?.(table.preview());
    return { values, notes, lastValue: table.lastValue };
  } catch (error) {
    context.onPreview?.(table.preview(delimiter ? undefined : ifAsked));
    throw error;
  }
}

async function* rowsOf(
  { blocks, opening, content, range }: Opened,
  delimiter: string,
): AsyncGenerator<Row[]> {
  if (delimiter === " ") return yield* eachLine(blocks, alignedRows(opening, content));

  const hasFrame = delimiter === "|" && isFramed(content);
  for await (const rows of delimitedRows(
    byteStrings(blocks),
    delimiter,
    range.to ?? Number.POSITIVE_INFINITY,
  )) {
    yield hasFrame ? rows.map(unframed) : rows;
  }
}

async function* eachLine(blocks: Chunks, rowOf: (text: string, line: number) => Row): AsyncGenerator<Row[]> {
  let line = 0;
  for await (const texts of byteStrings(blocks)) {
    yield texts
      .slice(0, -1)
      .split("\n")
      .map((text) => rowOf(text, ++line));
  }
}

async function addRows(table: Table, batches: AsyncIterable<Row[]>): Promise<void> {
  for await (const rows of batches) for (const row of rows) if (!table.add(row)) return;
}

async function addList(table: Table, blocks: Chunks): Promise<void> {
  let line = 0;
  for await (const block of blocks) {
    for (let index = 0; index < block.length; ) {
      const lineEnd = block.indexOf(LINE_FEED, index);
      const row = { line: ++line, cells: [byteString(block.subarray(index, lineEnd))] };
      if (!table.add(row)) return;

      const { end, lines } = table.addShortLines(block, lineEnd + 1, row);
      index = end;
      line += lines;
    }
  }
}

function finish(
  { sample, options, decoder }: Opened,
  gathered: Gathered,
  earlier: Numbers | undefined,
): Numbers {
  const { values, lastValue } = gathered;
  const { doubles, notes: ofCells } = values.finish();
  const notes = [...gathered.notes, ...ofCells, ...decoder.notes().map((text) => ({ text }))];
  if (doubles.length === 0) {
    const where = options.lines ? [`There are none on lines ${options.lines}.`] : [];
    refuse(noValues([...where, ...notes.map(({ text }) => text)].join(" ") || undefined));
  }

  const { unit = "" } = values;
  if (earlier && earlier.unit !== unit) {
    const [these, those] = [unit, earlier.unit].map((name) => (name ? `in ${quote(name)}` : "plain numbers"));
    refuse(
      fail(
        "invalid_number",
        `These values are ${these}, but the earlier ones are ${those}. Write all in one unit.`,
      ),
    );
  }
  return { sample, unit, notes: [...notes, ...outlierNotes(doubles, lastValue, options.optionName)] };
}
