import { readable } from "@parlor/core/compute/decimal";
import { type Bin, figures, histogram, summaryOf } from "@parlor/core/compute/stats";
import {
  type NumberOptions,
  type Numbers,
  parseDelimiter,
  parseLines,
  readNumbers,
} from "@parlor/core/compute/stats/reader";
import { type Failure, unwrap } from "@parlor/core/engine";
import { grouped } from "@parlor/core/text";
import { CommandError, EXIT, usageError } from "../../failure.ts";
import { Progress } from "../../files/progress.ts";
import { readEach } from "../../files/source.ts";
import { withChoices } from "../../question.ts";
import { colours, note, printJson } from "../../terminal.ts";

export interface StatsFlags extends Omit<NumberOptions, "lines"> {
  lines?: string[];
  sorted?: boolean;
  json?: boolean;
}

const SHORT_LIST = 30;
const MAX_BINS = 12;
const MAX_BAR_LENGTH = 30;

export async function printStats(files: string[], flags: StatsFlags): Promise<void> {
  const lines = linesByFile(flags.lines ?? [], files);
  if (flags.delimiter !== undefined) unwrap(parseDelimiter(flags.delimiter), usageError);

  const isPooled = files.length > 1;
  const { last, notes } = await readEach<Numbers>(
    files,
    new Progress(),
    (chunks, earlier, path) =>
      readNumbers(
        chunks,
        { ...flags, lines: lines.get(path) ?? lines.get("") },
        isPooled ? { pool: { earlier } } : {},
      ),
    (failure, path) => {
      if (!isPooled) return withChoices(failure, flags);
      const { lines: given, ...others } = flags;
      return withChoices(withLinesFor(path, failure), lines.has(path) ? flags : others);
    },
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
  if (summary.min !== summary.max) sections.push(drawHistogram(histogram(sample, MAX_BINS).bins));
  process.stdout.write(`${sections.join("\n\n")}\n`);
}

/** Reads each `--lines`, by the file that it names. The one for every other file has the name "". */
function linesByFile(given: string[], files: string[]): Map<string, string> {
  const byFile = new Map<string, string>();
  for (const text of given) {
    const colon = text.lastIndexOf(":");
    const file = files.find((path) => path === text.slice(0, Math.max(colon, 0))) ?? "";
    if (byFile.has(file))
      throw new CommandError("Give --lines only once for a file, as in 2-3,5-6.", EXIT.usage);
    byFile.set(file, unwrap(parseLines(file ? text.slice(colon + 1) : text), usageError).toString());
  }
  return byFile;
}

/** Among several files, lines that suit one must not be applied to the others. */
function withLinesFor(path: string, failure: Failure): Failure {
  const choices = (failure.choices ?? []).map(({ label, options }) => ({
    label,
    options: options.lines ? { lines: `${path}:${options.lines}` } : options,
  }));
  return { ...failure, choices };
}

function drawHistogram(bins: Bin[]): string {
  const tallest = Math.max(...bins.map(({ count }) => count));
  const width = Math.max(...bins.map(({ label }) => label.length));

  const lines = bins.map(({ label, count }) => {
    const bar = "█".repeat(Math.ceil((count / tallest) * MAX_BAR_LENGTH));
    return `${label.padStart(width)}  ${grouped(count).padStart(grouped(tallest).length)}${bar && ` ${colours.cyan(bar)}`}`;
  });
  return lines.join("\n");
}
