// Turns one sheet of an .xlsx workbook into rows. This file and its libraries load only for such a file.

import { latin1toString } from "@exodus/bytes/single-byte.js";
import { unzipSync } from "fflate";
import { type CellValue, readXlsx, type Sheet } from "hucre/xlsx";
import { MIB, overLimit } from "../../../../limits.ts";
import { fail, refuse } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import { formatDecimal, toDecimal } from "../../../decimal/index.ts";
import { type Chunks, joinBytes, refuseContainer } from "../../../input/index.ts";
import { INPUT_LIMITS } from "../../../input/limits.ts";
import type { NumberOptions } from "../options.ts";
import type { Row } from "../rows/row.ts";
import { isQuantity } from "../values/cell.ts";
import { listColumns } from "./columns.ts";
import { nameKey } from "./labels.ts";
import type { RowSource } from "./source.ts";

interface SheetEntry {
  name: string;
  /** From 1. */
  number: number;
  isHidden: boolean;
}

const SHOWN_DIGITS = 15;
/** Deflate cannot shrink data by more than this factor. */
const MOST_COMPRESSION = 1032;
/** The name, in UTF-16, of the part that holds a workbook with a password. */
const ENCRYPTED_PART = [..."EncryptedPackage"].join("\0");

/** Opens the sheet that the options choose. `onSheets` is told the names of them all. */
export async function openWorkbook(
  chunks: Chunks,
  options: NumberOptions,
  onSheets: ((names: string[]) => void) | undefined,
): Promise<RowSource> {
  const bytes = await readWhole(chunks);
  const sheets = await listSheets(bytes);
  onSheets?.(sheets.map(({ name }) => name));
  const sheet = await chooseSheet(bytes, sheets, options);
  return {
    separator: "\t",
    isJoined: Boolean(options.join),
    hasSemicolons: false,
    async feed(sink) {
      for (const row of rowsOf(sheet)) sink.add(row);
    },
    notes: () => (sheets.length > 1 ? [`Read the sheet ${quote(sheet.name)}.`] : []),
  };
}

async function readWhole(chunks: Chunks): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(size);
    parts.push(new Uint8Array(chunk));
  }
  return joinBytes(parts);
}

/** Checks the file's kind and size, and names its sheets without reading them. */
async function listSheets(bytes: Uint8Array): Promise<SheetEntry[]> {
  if (bytes[0] !== "P".charCodeAt(0)) {
    if (!latin1toString(bytes).includes(ENCRYPTED_PART)) refuseContainer(bytes);
    refuse(
      fail("binary_input", "This workbook is encrypted. Save a copy with no password, or save it as CSV."),
    );
  }

  const sizes = new Map<string, number>();
  await unlessDamaged(() =>
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        // hucre stops unpacking a part at its stated size, unless that is 0.
        sizes.set(name, originalSize || size * MOST_COMPRESSION);
        return false;
      },
    }),
  );
  if (!sizes.has("xl/workbook.xml")) refuseContainer(bytes);

  checkSize([...sizes.values()].reduce((total, size) => total + size));

  const sheets: SheetEntry[] = [];
  await unlessDamaged(() =>
    readXlsx(bytes, {
      sheets({ name, hidden, veryHidden }, index) {
        sheets.push({ name, number: index + 1, isHidden: Boolean(hidden || veryHidden) });
        return false;
      },
    }),
  );
  return sheets;
}

/** Sheets are read one at a time, because each is expanded to a full grid. */
async function readSheet(bytes: Uint8Array, { name, number }: SheetEntry): Promise<Sheet> {
  const { sheets } = await unlessDamaged(() => readXlsx(bytes, { sheets: [number - 1] }));
  return sheets[0] ?? { name, rows: [] };
}

function checkSize(size: number): void {
  if (size <= INPUT_LIMITS.workbookBytes) return;
  const limit = `A workbook is limited to ${INPUT_LIMITS.workbookBytes / MIB} MiB when unpacked.`;
  refuse(overLimit(`${limit} Save the sheet as CSV, which has no limit.`));
}

async function unlessDamaged<T>(read: () => T): Promise<Awaited<T>> {
  try {
    return await read();
  } catch {
    const cause = "This workbook is cut short or damaged, or has cells far beyond its data.";
    refuse(fail("binary_input", `${cause} Open it in a spreadsheet, and save it again or as CSV.`));
  }
}

/** The sheet asked for, by its name or else its number, or the only one that holds numbers. */
async function chooseSheet(bytes: Uint8Array, sheets: SheetEntry[], options: NumberOptions): Promise<Sheet> {
  const { sheet: asked, optionName } = options;
  if (asked !== undefined) {
    const entry =
      sheets.find(({ name }) => name === asked) ??
      sheets.find(({ name }) => nameKey(name) === nameKey(asked)) ??
      sheets[Number(asked) - 1];
    if (entry) return readSheet(bytes, entry);
    refuse(fail("unknown_sheet", `There is no sheet ${quote(asked)}. Choose from ${listColumns(sheets)}.`));
  }

  const isNumeric = (value: CellValue): boolean =>
    typeof value === "number" || (typeof value === "string" && isQuantity(value));
  const withNumbers: SheetEntry[] = [];
  let first: Sheet | undefined;
  for (const entry of sheets.filter(({ isHidden }) => !isHidden)) {
    const sheet = await readSheet(bytes, entry);
    if (!sheet.rows.some((row) => row.some(isNumeric))) continue;
    withNumbers.push(entry);
    first ??= sheet;
  }
  if (first && withNumbers.length === 1) return first;

  const advice = `Choose one with ${optionName("sheet")}.`;
  if (first)
    refuse(fail("ambiguous_sheet", `Several sheets hold numbers: ${listColumns(withNumbers)}. ${advice}`));
  refuse(
    fail("no_values", `No values. No visible sheet holds numbers. The sheets are ${listColumns(sheets)}.`),
  );
}

function* rowsOf({ rows, cells }: Sheet): Generator<Row> {
  for (const [index, values] of rows.entries()) {
    // A formula with no stored result is shown as text, so that it does not pass for a blank cell.
    const formulaAt = (column: number): string => {
      const cell = cells?.get(`${index},${column}`);
      return cell?.formula === undefined ? "" : `=${cell.formula}`;
    };
    yield {
      line: index + 1,
      cells: values.map((value, column) => (value === null ? formulaAt(column) : textOf(value))),
      storedNumbers: values.map((value) => typeof value === "number"),
    };
  }
}

function textOf(value: CellValue): string {
  // A time with no date is stored as a day in 1899.
  if (value instanceof Date) return value.toJSON()?.replace(/^1899.*T|T00:00:00.000Z|.000Z/g, "") ?? "date";
  if (typeof value !== "number" || !Number.isFinite(value)) return String(value).trim();
  return formatDecimal(toDecimal(value.toPrecision(SHOWN_DIGITS)));
}
