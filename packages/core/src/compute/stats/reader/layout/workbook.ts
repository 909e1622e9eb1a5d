// Chooses a workbook's sheet, and gives its rows. This file and its libraries load only for a workbook.
import { overLimit } from "../../../../limits.ts";
import { fail, type OptionChoice, refuse } from "../../../../result.ts";
import { quote } from "../../../../text/printable.ts";
import type { Chunks } from "../../../input/index.ts";
import { noValues } from "../../summary.ts";
import type { NumberOptions } from "../options.ts";
import type { SheetRow } from "../rows/sheet.ts";
import { listSheets, type Sheet } from "../rows/workbook.ts";
import { isFormula, isQuantity, isTime } from "../values/cell.ts";
import { listNumbered } from "./columns.ts";
import { labelKey } from "./labels.ts";
import type { RowSource } from "./source.ts";

/** A row is expanded up to its last cell, so these bound the empty cells before that: in all, and for each filled one. */
const MAX_GAPS = { base: 1e6, perCell: 50 };

/** Opens the sheet that the options choose. `onSheets` is told the names of them all. */
export async function openWorkbook(
  chunks: Chunks,
  options: NumberOptions,
  onSheets: ((names: string[]) => void) | undefined,
): Promise<RowSource> {
  const sheets = await listSheets(chunks);
  onSheets?.(sheets.map(({ name }) => name));
  const { name, rows } = await chooseSheet(sheets, options.sheet);

  const gaps = rows.reduce(
    (sum, row) => sum + row.width - MAX_GAPS.perCell * Object.keys(row.stored).length,
    0,
  );
  if (gaps > MAX_GAPS.base) {
    refuse(
      overLimit("Many rows of this sheet have a cell far to the right of the rest. Delete those cells."),
    );
  }
  return {
    separator: "\t",
    isJoined: Boolean(options.join),
    hasSemicolons: false,
    async feed(sink) {
      for (const { width, ...row } of rows) {
        sink.add({
          ...row,
          cells: Array.from({ length: width }, (_, index) => row.stored[index]?.text ?? ""),
        });
      }
    },
    notes: () => (sheets.length > 1 ? [`Read the sheet ${quote(name)}.`] : []),
  };
}

/** The sheet asked for, by its name or else its number, or the only one that holds values. */
async function chooseSheet(
  sheets: Sheet[],
  asked: string | undefined,
): Promise<{ name: string; rows: SheetRow[] }> {
  const choicesOf = (some: Sheet[]): OptionChoice[] =>
    some.map(({ name }) => ({ label: `Read ${quote(name)}`, options: { sheet: name } }));
  if (asked !== undefined) {
    const sheet =
      sheets.find(({ name }) => name === asked) ??
      sheets.find(({ name }) => labelKey(name) === labelKey(asked)) ??
      sheets[Number(asked) - 1];
    if (sheet) return { name: sheet.name, rows: await sheet.read() };
    refuse(fail("unknown_sheet", `There is no sheet ${quote(asked)}.`, { choices: choicesOf(sheets) }));
  }

  const holdsValue = ({ stored }: SheetRow): boolean =>
    Object.values(stored).some(({ text }) => isQuantity(text) || isTime(text) || isFormula(text));
  const withValues: Sheet[] = [];
  let rows: SheetRow[] = [];
  for (const sheet of sheets.filter(({ isHidden }) => !isHidden)) {
    const read = await sheet.read();
    if (read.some(holdsValue) && withValues.push(sheet) === 1) rows = read;
  }
  const [only, another] = withValues;
  if (!only) refuse(noValues(`No visible sheet holds numbers. The sheets are ${listNumbered(sheets)}.`));
  if (!another) return { name: only.name, rows };

  const message = `Several sheets hold numbers: ${listNumbered(withValues)}.`;
  refuse(fail("ambiguous_sheet", message, { choices: choicesOf(withValues) }));
}
