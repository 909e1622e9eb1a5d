// Reads a worksheet's XML into rows. Only filled cells are kept, so memory does not depend on the size of the grid.
import { formatDecimal, toDecimal } from "../../../decimal/index.ts";
import type { Row, StoredCell } from "./row.ts";
import { isTrue, readXml } from "./xml.ts";

export type NumberFormat = "number" | "percentage" | "date" | "time";

/** What all the sheets of a workbook refer to. */
export interface SharedParts {
  strings: string[];
  /** By the index of a cell's style. */
  formats: NumberFormat[];
  /** The workbook asks to be calculated when it is opened, so its writer may have stored 0 for every formula. */
  needsCalculating: boolean;
  /** The day that dates count from, in milliseconds since 1970. */
  epoch: number;
}

/** A row without its empty cells. */
export interface SheetRow extends Required<Pick<Row, "line" | "stored" | "isHidden">> {
  width: number;
}

const SHOWN_DIGITS = 15;
const DAY_SECONDS = 86_400;
/** A range within one column, as in B2:B9, that is not on another sheet. */
const COLUMN_RANGE = /(?<![!\w$])\$?([A-Z]{1,3})\$?\d+:\$?\1\$?\d+/g;
/** The functions that summarise a range. Others, such as RANK, refer to one from a row of data. */
const AGGREGATE_CALL = /\b(SUM|AVERAGE|COUNT|MEDIAN|MODE|MIN|MAX|STDEV|VAR|QUARTILE)[A-Z.]*\(/;

export function readSheet(xml: string, shared: SharedParts): SheetRow[] {
  const rows: SheetRow[] = [];
  const sharedFormulas = new Map<string, StoredCell["formula"]>();
  const formulas: [cell: StoredCell, source: string][] = [];
  let hasResults = false;
  let stored: SheetRow["stored"] = {};
  let [line, column, width] = [0, -1, 0];
  let content: { value?: string; formula?: string; group?: string | undefined } = {};

  readXml(xml, {
    v: (_, text) => (content.value = text),
    t: (_, text) => (content.value = (content.value ?? "") + text),
    f: ({ si }, text) => Object.assign(content, { formula: text, group: si }),
    c({ r: address, t: type = "n", s: style }) {
      const { value, formula, group = "" } = content;
      content = {};
      column = address ? columnIndex(address) : column + 1;
      const hasResult = type === "str" ? value !== undefined : Boolean(value);
      const cell = hasResult
        ? cellOf(value as string, type, shared.formats[Number(style ?? 0)], shared)
        : { text: "" };
      if (formula !== undefined) {
        // Only the first cell of a shared formula holds its text.
        cell.formula = formula ? formulaKind(formula, column) : (sharedFormulas.get(group) ?? "other");
        sharedFormulas.set(group, cell.formula);
        if (!hasResult) cell.text = `=${formula}`;
        hasResults ||= hasResult && value !== "0";
        if (shared.needsCalculating) formulas.push([cell, formula]);
      } else if (cell.text === "") return;
      stored[column] = cell;
      width = Math.max(width, column + 1);
    },
    row({ r, hidden }) {
      line = Number(r) || line + 1;
      if (width > 0) rows.push({ line, stored, width, isHidden: isTrue(hidden) });
      [stored, column, width] = [{}, -1, 0];
    },
  });

  if (!hasResults)
    for (const [cell, source] of formulas) Object.assign(cell, { text: `=${source}`, number: undefined });
  return rows;
}

/** "A1" gives 0, and "AB7" gives 27. */
function columnIndex(address: string): number {
  const [letters = ""] = /^[A-Z]{1,3}/.exec(address) ?? [];
  return [...letters].reduce((number, letter) => 26 * number + Number.parseInt(letter, 36) - 9, 0) - 1;
}

function formulaKind(formula: string, column: number): StoredCell["formula"] {
  const isOwnColumn = [...formula.matchAll(COLUMN_RANGE)].some(
    ([, letters = ""]) => columnIndex(letters) === column,
  );
  return formula.startsWith("SUBTOTAL(") || (isOwnColumn && AGGREGATE_CALL.test(formula))
    ? "aggregate"
    : "other";
}

function cellOf(
  value: string,
  type: string,
  format: NumberFormat | undefined,
  shared: SharedParts,
): StoredCell {
  if (type === "s") return { text: (shared.strings[Number(value)] as string).trim() };
  if (type === "b") return { text: String(isTrue(value)) };
  const double = Number(value);
  if (type !== "n" || !Number.isFinite(double)) return { text: value.trim() };

  if (format === "time") return { text: timeText(Math.round(Math.abs(double) * DAY_SECONDS)) };
  if (format === "date") {
    const date = new Date(shared.epoch + Math.round(double * DAY_SECONDS) * 1000);
    return { text: date.toJSON()?.replace(/T00:00:00.000Z|.000Z/, "") ?? "date" };
  }
  const decimal = toDecimal(double.toPrecision(SHOWN_DIGITS));
  const number = formatDecimal(decimal);
  if (format !== "percentage") return { text: number, number };
  return {
    text: `${formatDecimal({ ...decimal, exponent: decimal.exponent + 2 })}%`,
    number,
    isPercentage: true,
  };
}

function timeText(seconds: number): string {
  return Math.floor(seconds / 3600) + new Date((seconds % 3600) * 1000).toJSON().slice(13, 19);
}
