import { add, readable, subtract, toDecimal } from "@parlor/core/compute/decimal";
import {
  type Histogram,
  histogram,
  placeAlong,
  type Sample,
  type Summary,
  summaryOf,
} from "@parlor/core/compute/stats";
import { type Note, type Numbers, type Preview, readNumbers } from "@parlor/core/compute/stats/reader";
import { ok, type Result } from "@parlor/core/result";
import { type OnProgress, refusalIn, sourcesOf } from "../../calculator/calculation.ts";
import { optionsOf, type Settings } from "./settings.ts";

export interface Analysis {
  summary: Summary;
  notes: Note[];
  /** The start of the sorted list. */
  smallest: string[];
  histogram: Histogram;
  /** Where the mean lies along the histogram, and one standard deviation below and above it. */
  marks: { mean: number; low: number; high: number };
}

const MOST_BINS = 20;
const MOST_LISTED = 1000;

/** The preview is of the first file, or of the one that was refused. */
export async function analyse(
  files: File[],
  settings: Partial<Settings>,
  onProgress: OnProgress,
): Promise<{ analysis: Result<Analysis>; preview: Preview | undefined }> {
  const previews: Preview[] = [];
  const notes: Note[] = [];
  let earlier: Numbers | undefined;

  for (const [index, source] of sourcesOf(files, onProgress).entries()) {
    const read = await readNumbers(source.chunks, optionsOf(settings), {
      pool: files.length > 1 ? { earlier } : undefined,
      onPreview(preview) {
        previews[index] = preview;
      },
    });
    if (!read.ok) return { analysis: refusalIn(source, read), preview: previews[index] };

    earlier = read.value;
    notes.push(...earlier.notes.map((note) => ({ ...note, text: source.named(note.text) })));
  }
  return { analysis: ok(analysisOf((earlier as Numbers).sample, notes)), preview: previews[0] };
}

export function analysisOf(sample: Sample, notes: Note[] = []): Analysis {
  const summary = summaryOf(sample);
  const bars = histogram(sample, MOST_BINS);
  const mean = toDecimal(summary.mean);
  const deviation = toDecimal(summary.standardDeviation);
  const marks = {
    mean: placeAlong(bars, mean),
    low: placeAlong(bars, subtract(mean, deviation)),
    high: placeAlong(bars, add(mean, deviation)),
  };
  return { summary, notes, smallest: sample.sorted(MOST_LISTED).map(readable), histogram: bars, marks };
}
