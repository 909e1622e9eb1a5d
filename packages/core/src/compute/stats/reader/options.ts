import { fail, ok, type Result } from "../../../result.ts";

export interface NumberOptions {
  /** A workbook's sheet, by its name or its number from 1. */
  sheet?: string | undefined;
  /** A table's column, by its name or its number from 1. */
  column?: string | undefined;
  /** Whether there is a header, whatever the first row looks like. */
  header?: boolean | undefined;
  /** Where the data are, as in "2-31", "5-", "-31" or "2-3,5-6". */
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
  /** Takes every ambiguous row and value as data. */
  asIs?: boolean | undefined;
}

/** Whether the user has said that a comma belongs to its number. */
export function hasNumberStyle({ decimalComma, decimalPoint, thousands }: NumberOptions): boolean {
  return Boolean(decimalComma || decimalPoint || thousands);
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
