// How to read a table, as the page offers it.
import type { NumberOptions, Preview } from "@parlor/core/compute/stats/reader";

/** The part of one text or file that is read. */
type Part = Pick<NumberOptions, "sheet" | "lines">;

export interface Settings {
  /** A column's name, or its number if the name is not unique. */
  column: string | undefined;
  /** By the index of the file. A text has the index 0. */
  parts: Record<number, Part> | undefined;
  mark: "point" | "comma" | undefined;
  delimiter: string | undefined;
  /** Values with commas between them. */
  missing: string;
  header: boolean | undefined;
  asIs: boolean;
  skipText: boolean;
  join: boolean;
}

export function withPart({ parts }: Partial<Settings>, file: number, change: Part): Partial<Settings> {
  return { parts: { ...parts, [file]: { ...parts?.[file], ...change } } };
}

export function columnName({ rows, headerLine, columns }: Preview, number: number): string {
  const inHeader = rows.find(({ line }) => line === headerLine)?.cells[number - 1];
  return columns.find((column) => column.number === number)?.name || inHeader || "";
}

/** A name follows its column from one file or text to the next, where a number might not. */
export function columnSetting({ rows, headerLine, columns }: Preview, number: number): string {
  const name = columns.find((column) => column.number === number)?.name ?? "";
  const names = rows.find(({ line }) => line === headerLine)?.cells ?? [];
  const isUnique = names.filter((other) => other.toLowerCase() === name.toLowerCase()).length === 1;
  return isUnique && /\D/.test(name) ? name : String(number);
}

export function optionsOf(
  { parts, mark, missing = "", ...rest }: Partial<Settings>,
  file: number,
): NumberOptions {
  const { sheet, lines } = parts?.[file] ?? {};
  return {
    ...rest,
    sheet,
    lines: lines?.trim() || undefined,
    // With decimal commas, "-999,9" is one value.
    missing: missing.split(mark === "comma" ? /;|,(?!\d)/ : /[;,]/).filter((value) => value.trim() !== ""),
    decimalComma: mark === "comma",
    decimalPoint: mark === "point",
  };
}

/** The settings that give a choice's options, for a question about one file. */
export function settingsFor(
  options: NumberOptions,
  settings: Partial<Settings>,
  file: number,
): Partial<Settings> {
  const { sheet, lines, missing, decimalComma, decimalPoint, thousands, ...rest } = options;
  return {
    ...rest,
    ...(sheet !== undefined && withPart(settings, file, { sheet })),
    ...(lines && withPart(settings, file, { lines })),
    ...(missing && { missing: missing.map((value) => value.trim()).join("; ") }),
    ...((decimalComma || decimalPoint || thousands) && { mark: decimalComma ? "comma" : "point" }),
  };
}

/** Keeps every setting but those that choose rows if the header is the same, and otherwise only a column's name. */
export function inherit(
  { parts: _, asIs: __, ...rest }: Partial<Settings>,
  hasSameHeader: boolean,
): Partial<Settings> {
  if (hasSameHeader) return rest;
  return /^\d*$/.test(rest.column ?? "") ? {} : { column: rest.column };
}
