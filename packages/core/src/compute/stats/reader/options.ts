import { fail, ok, type Result } from "../../../result.ts";
import { counted } from "../../../text/wording.ts";
import type { OptionName } from "../../input/index.ts";
import type { RowSource } from "./layout/source.ts";

export interface NumberOptions {
  /** A workbook's sheet, by its name or its number from 1. */
  sheet?: string | undefined;
  /** A table's column, by its name or its number from 1. */
  column?: string | undefined;
  /** There is a header, even if it looks like data. */
  header?: boolean | undefined;
  /** Where the data are, as in "2-31", "5-" or "-31". */
  lines?: string | undefined;
  /** More values that mark a cell as missing. */
  missing?: readonly string[] | undefined;
  /** Skips and counts cells that are not numbers. */
  skipText?: boolean | undefined;
  /** What separates cells: one character, or a name such as "tab" or "space". */
  delimiter?: string | undefined;
  /** Reads all the numbers on all the lines as one list. */
  join?: boolean | undefined;
  /** 1,5 is 1.5, and 1.250 is 1250. */
  decimalComma?: boolean | undefined;
  /** 1.250 is 1.25, and 1,250 is 1250. */
  decimalPoint?: boolean | undefined;
  /** A mark that could be either separates thousands. */
  thousands?: boolean | undefined;
  optionName: OptionName;
}

/** Whether the user has said that a comma belongs to its number. */
export function hasNumberStyle({ decimalComma, decimalPoint, thousands }: NumberOptions): boolean {
  return Boolean(decimalComma || decimalPoint || thousands);
}

/** The first and last line of the data, counted from 1. An end that is left out is for the reader to find. */
export interface LineRange {
  from?: number | undefined;
  to?: number | undefined;
}

/** What every stage knows about the table being read. */
export interface TableSettings extends Pick<RowSource, "separator" | "separatorIfAsked"> {
  options: NumberOptions;
  range: LineRange;
}

export function parseLines(text: string): Result<LineRange> {
  const [, first, last] = /^\s*([1-9]\d{0,14})?\s*-\s*([1-9]\d{0,14})?\s*$/.exec(text) ?? [];
  const [from, to] = [first, last].map((digits) => (digits === undefined ? undefined : Number(digits)));
  if (!from && !to) {
    return fail("invalid_options", "Give the lines as FROM-TO, counting from 1, such as 2-31, 5- or -31.");
  }
  return from && to && from > to
    ? fail("invalid_options", "The first line must not come after the last.")
    : ok({ from, to });
}

export function formatLines({ from, to }: LineRange): string {
  return `${from ?? ""}-${to ?? ""}`;
}

export function isWithin({ from = 1, to = Number.POSITIVE_INFINITY }: LineRange, line: number): boolean {
  return line >= from && line <= to;
}

const DELIMITER_NAMES = new Map([
  ["tab", "\t"],
  ["\\t", "\t"],
  ["space", " "],
  ["comma", ","],
  ["semicolon", ";"],
  ["pipe", "|"],
]);

export function parseDelimiter(text: string): Result<string> {
  const delimiter = DELIMITER_NAMES.get(text.toLowerCase()) ?? text;
  if (/^[\t !#-/:-@[-`{-~]$/.test(delimiter)) return ok(delimiter);
  return fail("invalid_options", "Give tab, space, comma, semicolon, pipe, or one punctuation mark.");
}

/** Names the option for a range of lines in advice, with how many rows that hold numbers it would leave out. */
export function linesAdvice(range: LineRange, lost: number, { optionName }: NumberOptions): string {
  const loss = lost > 0 ? `, which leaves out ${counted(lost, "row")} with a number` : "";
  return optionName("lines", formatLines(range)) + loss;
}
