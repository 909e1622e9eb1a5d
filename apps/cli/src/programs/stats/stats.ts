import { readable } from "@parlor/core/compute/decimal";
import { type Bin, figures, histogram, summaryOf } from "@parlor/core/compute/stats";
import {
  type NumberOptions,
  type Numbers,
  noteText,
  parseDelimiter,
  parseLines,
  readNumbers,
} from "@parlor/core/compute/stats/reader";
import { unwrap } from "@parlor/core/engine";
import { grouped } from "@parlor/core/text";
import { usageError } from "../../failure.ts";
import { Progress } from "../../files/progress.ts";
import { readEach } from "../../files/source.ts";
import { flagName } from "../../flags.ts";
import { colours, note, printJson } from "../../terminal.ts";

export interface StatsFlags extends Omit<NumberOptions, "optionName"> {
  sorted?: boolean;
  json?: boolean;
}

const SHORT_LIST = 30;
const MOST_BINS = 12;
const LONGEST_BAR = 30;

export async function printStats(files: string[], flags: StatsFlags): Promise<void> {
  if (flags.lines !== undefined) unwrap(parseLines(flags.lines), usageError);
  if (flags.delimiter !== undefined) unwrap(parseDelimiter(flags.delimiter), usageError);

  const options = { ...flags, optionName: flagName };
  const { last, notes } = await readEach<Numbers>(
    files,
    new Progress(),
    (chunks, earlier) => readNumbers(chunks, options, files.length > 1 ? { pool: { earlier } } : {}),
    (numbers) => numbers.notes.map(noteText),
  );
  const { sample } = last;
  for (const text of notes) note(text);
  if (flags.json) return printJson(summaryOf(sample, flags.sorted));

  const summary = summaryOf(sample, flags.sorted || sample.count <= SHORT_LIST);
  const rows = figures(summary);
  const width = Math.max(...rows.map(({ label }) => label.length)) + 1;

  const sections = [rows.map(({ label, value }) => `${`${label}:`.padEnd(width)} ${value}`).join("\n")];
  if (summary.sorted) {
    sections.unshift(`Sorted: ${(flags.sorted ? summary.sorted : summary.sorted.map(readable)).join(", ")}`);
  }
  if (summary.min !== summary.max) sections.push(drawHistogram(histogram(sample, MOST_BINS).bins));
  process.stdout.write(`${sections.join("\n\n")}\n`);
}

function drawHistogram(bins: Bin[]): string {
  const tallest = Math.max(...bins.map(({ count }) => count));
  const width = Math.max(...bins.map(({ label }) => label.length));

  const lines = bins.map(({ label, count }) => {
    const bar = "█".repeat(Math.ceil((count / tallest) * LONGEST_BAR));
    return `${label.padStart(width)}  ${grouped(count).padStart(grouped(tallest).length)}${bar && ` ${colours.cyan(bar)}`}`;
  });
  return lines.join("\n");
}
