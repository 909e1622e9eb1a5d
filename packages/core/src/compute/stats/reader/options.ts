import type { OptionName } from "../../input/index.ts";

export interface NumberOptions {
  /** A table's column, by its name or its number from 1. */
  column?: string | undefined;
  /** There is a header, even if it looks like data. */
  header?: boolean | undefined;
  /** 1,5 is 1.5, and 1.250 is 1250. */
  decimalComma?: boolean | undefined;
  /** 1.250 is 1.25, and 1,250 is 1250. */
  decimalPoint?: boolean | undefined;
  /** A mark that could be either separates thousands. */
  thousands?: boolean | undefined;
  optionName: OptionName;
}

/** Whether the user has said that a comma belongs to its number. */
export function namesMarks({ decimalComma, decimalPoint, thousands }: NumberOptions): boolean {
  return Boolean(decimalComma || decimalPoint || thousands);
}

/** A column that holds numbers. `name` is empty in a table with no header. */
export interface ColumnName {
  number: number;
  name: string;
}
