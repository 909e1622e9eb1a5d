import { LIMITS, MIB } from "../../limits.ts";
import { decodeNarrow } from "../../text/decode.ts";
import { type Chunks, refuseLine } from "../input/index.ts";

export interface Row {
  /** The line that the row begins on. */
  line: number;
  cells: string[];
}

/** How many cells there are up to the last that has something in it. A pasted code fence has none. */
export function extent({ cells }: Row): number {
  if (cells.length === 1 && cells[0]?.startsWith("```")) return 0;
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** A line of a list as a row. Its quotes stay, since they show that a comma inside is no separator. */
export function listRow(text: string, line: number): Row {
  return { line, cells: [text.trim()] };
}

export function unquoted(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell;
}

/** A table's rows, a batch for each block of whole lines. */
export async function* tableRows(blocks: Chunks, delimiter: string): AsyncGenerator<Row[]> {
  let line = 1;
  let text = "";
  let retryAt = 0;

  async function split(isLast: boolean): Promise<Row[]> {
    const { records, isOpen } = await recordsOf(text, delimiter);
    if (isOpen && !isLast && text.length < LIMITS.lineBytes / 2) {
      // The quoted cell goes on in a later block. Waiting for twice the text keeps the retries linear.
      retryAt = 2 * text.length;
      return [];
    }

    const hasQuotes = text.includes('"');
    const rows = records.map((cells) => {
      const row = { line, cells };
      line += hasQuotes ? linesIn(row) : 1;
      return row;
    });
    if (isOpen) refuseOpenQuote(line, isLast ? "" : ` within ${LIMITS.lineBytes / 2 / MIB} MiB`);
    text = "";
    retryAt = 0;
    return rows;
  }

  for await (const block of blocks) {
    text += decodeNarrow(block);
    if (text.length >= retryAt) yield await split(false);
  }
  if (text !== "") yield await split(true);
}

/** `isOpen` says that the text ends inside quotes, after the records given. */
async function recordsOf(text: string, delimiter: string): Promise<{ records: string[][]; isOpen: boolean }> {
  // Without quotes, CSV has no grammar but its separators, and splitting is many times quicker.
  if (!text.includes('"')) {
    const lines = text.slice(0, -1).split("\n");
    return { records: lines.map((line) => line.split(delimiter)), isOpen: false };
  }

  const { parse } = await import("csv-parse/browser/esm/sync");
  let isOpen = false;
  const records = withoutStackTraces(() =>
    parse(new TextEncoder().encode(text), {
      delimiter,
      record_delimiter: "\n",
      ltrim: true,
      // An inch mark in a cell is no fault. With these, an unclosed quote is the only one left.
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_error: true,
      on_skip: () => {
        isOpen = true;
      },
    }),
  );
  return { records, isOpen };
}

/** The parser builds and drops an error for each row of another length. Their stacks cost more than the parsing. */
function withoutStackTraces<T>(work: () => T): T {
  const stackTraceLimit: unknown = Reflect.get(Error, "stackTraceLimit");
  Object.assign(Error, { stackTraceLimit: 0 });
  try {
    return work();
  } finally {
    Object.assign(Error, { stackTraceLimit });
  }
}

function linesIn({ cells, line }: Row): number {
  let lines = 1;
  for (const cell of cells) {
    if (!cell.includes("\n")) continue;
    // The parser leaves the opening quote on a cell that never closed properly, and so swallowed rows.
    if (cell.startsWith('"') && !/^"[^\n]*"/.test(cell)) refuseOpenQuote(line, "");
    lines += cell.split("\n").length - 1;
  }
  return lines;
}

function refuseOpenQuote(line: number, within: string): never {
  refuseLine(line, "unclosed_quote", `A quote opens in this row, and is not closed${within}.`);
}
