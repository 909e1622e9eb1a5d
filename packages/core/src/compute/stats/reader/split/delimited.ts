// Rows whose cells are separated by one mark, and may be quoted.
import { MIB } from "../../../../limits.ts";
import { refuseLine } from "../../../input/index.ts";
import { INPUT_LIMITS } from "../../../input/limits.ts";
import type { Row } from "./rows.ts";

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

/** A batch of rows for each text of whole lines. Quotes that open after `lastLine` need not close. */
export async function* delimitedRows(
  texts: AsyncIterable<string>,
  delimiter: string,
  lastLine: number,
): AsyncGenerator<Row[]> {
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
      line += hasQuotes && line <= lastLine ? linesIn(row) : 1;
      return row;
    });
    if (isOpen && line <= lastLine) {
      refuseOpenQuote(line, isLast ? "" : ` within ${INPUT_LIMITS.lineBytes / 2 / MIB} MiB`);
    }
    text = "";
    retryAt = 0;
    return rows;
  }

  for await (const more of texts) {
    text += more;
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
  refuseLine(
    line,
    "unclosed_quote",
    `A quote opens in this row, and is not closed${within}. Close it, or remove it.`,
  );
}
