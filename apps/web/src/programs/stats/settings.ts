// How to read a table, as the page offers it and as core's advice names it.
import { formatLines, type NumberOptions, type Preview } from "@parlor/core/compute/stats/reader";

/** The part of one text or file that is read. */
interface Part {
  sheet?: string | undefined;
  from?: number | undefined;
  to?: number | undefined;
}

export interface Settings {
  /** A column's name, or its number if the name is not unique. */
  column: string | undefined;
  /** By the index of the file. A text has the index 0. */
  parts: Record<number, Part> | undefined;
  mark: "point" | "comma" | undefined;
  delimiter: string | undefined;
  /** Values with commas between them. */
  missing: string;
  header: boolean;
  skipText: boolean;
  join: boolean;
}

export const LABELS = {
  sheet: "Sheet",
  column: "Column",
  from: "First line",
  to: "Last line",
  mark: "Number style",
  delimiter: "Separator",
  missing: "Missing values",
  header: "Has a header",
  skipText: "Skip text",
  join: "All one list",
} as const;

export const MARK_NAMES = { point: "1,250.5", comma: "1.250,5" } as const;
export const DELIMITER_NAMES = {
  comma: "Comma",
  semicolon: "Semicolon",
  tab: "Tab",
  space: "Spaces",
  pipe: "Bar |",
};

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
  const { sheet, from, to } = parts?.[file] ?? {};
  return {
    ...rest,
    sheet,
    lines: from || to ? formatLines({ from, to }) : undefined,
    // With decimal commas, "-999,9" is one value.
    missing: missing.split(mark === "comma" ? /;|,(?!\d)/ : /[;,]/).filter((value) => value.trim() !== ""),
    decimalComma: mark === "comma",
    decimalPoint: mark === "point",
    optionName,
  };
}

function optionName(option: string, value = ""): string {
  switch (option) {
    case "sheet":
    case "column":
      return `the ${LABELS[option]} menu`;
    case "lines": {
      const [from, to] = value.split("-");
      return [from && `${from} as the first line`, to && `${to} as the last line`]
        .filter(Boolean)
        .join(" and ");
    }
    case "missing":
      return `${value} under “${LABELS.missing}”`;
    case "delimiter":
      return `the separator “${DELIMITER_NAMES[value as keyof typeof DELIMITER_NAMES]}”`;
    case "header":
    case "skipText":
    case "join":
      return `“${LABELS[option]}”`;
    default:
      return `the style “${MARK_NAMES[option === "decimalComma" ? "comma" : "point"]}”`;
  }
}

/** Keeps every setting but the lines if the header is the same, and otherwise only a column's name. */
export function inherit({ parts: _, ...rest }: Partial<Settings>, hasSameHeader: boolean): Partial<Settings> {
  if (hasSameHeader) return rest;
  return /^\d*$/.test(rest.column ?? "") ? {} : { column: rest.column };
}
