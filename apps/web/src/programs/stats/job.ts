import { add, readable, subtract, toDecimal } from "@parlor/core/compute/decimal";
import { type Bin, histogram, placeAlong, type Summary, summaryOf } from "@parlor/core/compute/stats";
import { type ColumnName, readNumbers } from "@parlor/core/compute/stats/reader";
import { ok, type Result } from "@parlor/core/result";
import { chunksOf, type OnProgress } from "../../calculator/job.ts";

export interface Settings {
  column: number | undefined;
  mark: "point" | "comma" | undefined;
  header: boolean;
}

export interface Report {
  summary: Summary;
  notes: string[];
  /** The start of the sorted list. */
  smallest: string[];
  bins: Bin[];
  /** Where the mean lies along the bins, and one standard deviation below and above it. */
  marks: { mean: number; low: number; high: number };
}

export const MARK_NAMES = { point: "1,250.5", comma: "1.250,5" } as const;
export const HEADER_NAME = "Has a header";

const MOST_BINS = 20;
const MOST_LISTED = 1000;

function optionName(option: string): string {
  if (option === "column") return "the Column menu";
  if (option === "header") return `“${HEADER_NAME}”`;
  return `the style “${MARK_NAMES[option === "decimalComma" ? "comma" : "point"]}”`;
}

/** The columns on offer come back even with a refusal, since choosing one may be the cure. */
export async function analyse(
  file: Blob,
  { column, mark, header }: Settings,
  onProgress: OnProgress,
): Promise<{ report: Result<Report>; columns: ColumnName[] }> {
  let columns: ColumnName[] = [];
  const options = {
    column: column?.toString(),
    header,
    decimalComma: mark === "comma",
    decimalPoint: mark === "point",
  };
  const read = await readNumbers(chunksOf(file, onProgress), { ...options, optionName }, (found) => {
    columns = found;
  });
  if (!read.ok) {
    // Lines such as 1,5 were taken for a list, but may be two columns.
    const mayBeTable = columns.length === 0 && read.error.message.includes(optionName("column"));
    return { report: read, columns: mayBeTable ? [1, 2].map((number) => ({ number, name: "" })) : columns };
  }

  const { sample, notes } = read.value;
  const summary = summaryOf(sample);
  const bins = histogram(sample, MOST_BINS);
  const mean = toDecimal(summary.mean);
  const deviation = toDecimal(summary.standardDeviation);
  const marks = {
    mean: placeAlong(bins, mean),
    low: placeAlong(bins, subtract(mean, deviation)),
    high: placeAlong(bins, add(mean, deviation)),
  };
  return {
    report: ok({ summary, notes, smallest: sample.sorted(MOST_LISTED).map(readable), bins, marks }),
    columns,
  };
}
