import { add, readable, subtract, toDecimal } from "@parlor/core/compute/decimal";
import {
  type Histogram,
  histogram,
  placeAlong,
  type Sample,
  type Summary,
  summaryOf,
} from "@parlor/core/compute/stats";
import { type Numbers, type Preview, readNumbers } from "@parlor/core/compute/stats/reader";
import { ok, type Result } from "@parlor/core/result";
import { type OnProgress, refusalIn, type Source, sourcesOf } from "../../calculator/calculation.ts";
import { optionsOf, type Settings } from "./settings.ts";

export interface Analysis {
  summary: Summary;
  notes: string[];
  /** The start of the sorted list. */
  smallest: string[];
  histogram: Histogram;
  /** Where the mean lies along the histogram, and one standard deviation below and above it. */
  markers: { mean: number; low: number; high: number };
}

type Pool = { earlier: Numbers | undefined };

const MAX_BINS = 20;
const MAX_LISTED = 1000;

/** The file and line that the user has asked to see. */
export interface Shown {
  file?: number;
  line?: number | undefined;
}

/** How one of the files was read. */
export interface Reading {
  file: number;
  sheets: string[];
  preview?: Preview;
  /** The line to bring into view: the one asked for, or else that of the refusal. */
  line?: number | undefined;
  faultyLine?: number | undefined;
}

/**
 * The reading is of the file that was asked for. Otherwise it is of the refused file, or else of the first.
 * A refusal is about `lastFile`.
 */
export async function analyse(
  files: File[],
  { shown, ...settings }: Partial<Settings> & { shown: Shown },
  onProgress: OnProgress,
): Promise<{ analysis: Result<Analysis>; reading: Reading; lastFile: number }> {
  const readings: Reading[] = [];
  async function read(file: number, line: number | undefined, pool?: Pool): Promise<Result<Numbers>> {
    const source = sourcesOf(files, onProgress)[file] as Source;
    const reading: Reading = { file, sheets: [] };
    readings[file] = reading;
    const result = await readNumbers(source.chunks, optionsOf(settings, file), {
      pool,
      shownLine: line,
      onPreview: (preview) => Object.assign(reading, { preview }),
      onSheets: (sheets) => Object.assign(reading, { sheets }),
    });
    reading.faultyLine = result.ok ? undefined : result.error.line;
    reading.line = line ?? reading.faultyLine;
    if (!result.ok) return refusalIn(source, result);

    const notes = result.value.notes.map(source.named);
    return ok({ ...result.value, notes: [...(pool?.earlier?.notes ?? []), ...notes] });
  }

  const lineIn = (file: number): number | undefined => (file === shown.file ? shown.line : undefined);
  let result = await read(0, lineIn(0), files.length > 1 ? { earlier: undefined } : undefined);
  for (let file = 1; file < files.length && result.ok; file++) {
    result = await read(file, lineIn(file), { earlier: result.value });
  }

  const lastFile = readings.length - 1;
  // A refusal leaves the later files unread, and a message may name a line that the preview has left out.
  const file = shown.file !== undefined && files[shown.file] ? shown.file : result.ok ? 0 : lastFile;
  const { line, preview } = readings[file] ?? {};
  const isLeftOut = line && !lineIn(file) && preview?.rows.every((row) => row.line !== line);
  if (!readings[file] || isLeftOut) await read(file, line ?? lineIn(file));

  const analysis = result.ok ? ok(analysisOf(result.value.sample, result.value.notes)) : result;
  return { analysis, reading: readings[file] as Reading, lastFile };
}

export function analysisOf(sample: Sample, notes: string[] = []): Analysis {
  const summary = summaryOf(sample);
  const bars = histogram(sample, MAX_BINS);
  const mean = toDecimal(summary.mean);
  const deviation = toDecimal(summary.standardDeviation);
  const markers = {
    mean: placeAlong(bars, mean),
    low: placeAlong(bars, subtract(mean, deviation)),
    high: placeAlong(bars, add(mean, deviation)),
  };
  return { summary, notes, smallest: sample.sorted(MAX_LISTED).map(readable), histogram: bars, markers };
}
