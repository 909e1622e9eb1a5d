import { MIB } from "../../../limits.ts";
import { decodeText } from "../../../text/decode.ts";
import { type Chunks, refuseLine } from "../../input/index.ts";
import { INPUT_LIMITS } from "../../input/limits.ts";

/** Line ends have all become LF by now, so no table holds this. */
const NO_SEPARATOR = "\r";

/** An inch mark in a cell is no fault. With these, an unclosed quote is the only one that a cell can have. */
const QUOTING = { ltrim: true, relax_quotes: true };

type Parse = typeof import("csv-parse/browser/esm/sync").parse;

interface Records {
  records: string[][];
  /** The text ends inside quotes, after the records given. */
  isOpen: boolean;
}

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
    if (isOpen && !isLast && text.length < INPUT_LIMITS.lineBytes / 2) {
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
    if (isOpen) refuseOpenQuote(line, isLast ? "" : ` within ${INPUT_LIMITS.lineBytes / 2 / MIB} MiB`);
    text = "";
    retryAt = 0;
    return rows;
  }

  for await (const block of blocks) {
    text += decodeText(block).text;
    if (text.length >= retryAt) yield await split(false);
  }
  if (text !== "") yield await split(true);
}

async function recordsOf(text: string, delimiter: string): Promise<Records> {
  // Without quotes, CSV has no grammar but its separators, and splitting is many times quicker.
  if (!text.includes('"')) {
    const lines = text.slice(0, -1).split("\n");
    return { records: lines.map((line) => line.split(delimiter)), isOpen: false };
  }

  const { parse } = await import("csv-parse/browser/esm/sync");
  const bytes = new TextEncoder().encode(text);
  try {
    return { records: parse(bytes, { ...QUOTING, delimiter, record_delimiter: "\n" }), isOpen: false };
  } catch {
    return raggedRecords(parse, bytes, delimiter);
  }
}

/**
 * For rows of different lengths, or an open quote. Told to allow such rows, the parser still builds an error
 * for each, at ten seconds a megabyte. So it reads each cell as a record, and the rows are rebuilt here.
 */
function raggedRecords(parse: Parse, bytes: Uint8Array, delimiter: string): Records {
  let isOpen = false;
  const cells = parse(bytes, {
    ...QUOTING,
    delimiter: NO_SEPARATOR,
    record_delimiter: [delimiter, "\n"],
    raw: true,
    skip_records_with_error: true,
    on_skip: () => {
      isOpen = true;
    },
  }) as unknown as { record: [string]; raw: string }[];

  const records: string[][] = [];
  let row: string[] = [];
  for (const { record, raw } of cells) {
    row.push(record[0]);
    if (!raw.endsWith("\n")) continue;
    records.push(row);
    row = [];
  }
  return { records, isOpen };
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
