import { quote } from "../../../../text/printable.ts";
import { counted, grouped } from "../../../../text/wording.ts";
import { isNumber, isText } from "../cell/kinds.ts";
import type { Values } from "../cell/values.ts";
import type { Note } from "../note.ts";
import { isComment, type Row, type RowDecoder } from "../split/rows.ts";
import type { Ahead, ColumnReader } from "./column-reader.ts";
import { findFoot, MOST_FOOT_ROWS } from "./foot.ts";
import {
  isFullMarksLabel,
  isLabelAfterId,
  isTotalLabel,
  labelOf,
  nameKey,
  startsLikeSummary,
  statisticsNamedBy,
} from "./labels.ts";

/** Summary rows and footnotes are looked for in at least this many last rows. */
const HELD_ROWS = 200;
const MOST_NAMED = 4;

/** A held row that has a value, or a summary's label. */
interface Candidate {
  row: Row;
  /** Undefined for a bare number, which nothing sets apart from the data. */
  label: string | undefined;
  /** The label says something: it is no grade, and has not been an ordinary row's. */
  isTelling: boolean;
  number: string | undefined;
}

/** Passes rows on to be read, but holds the last ones back until the file ends, since they may be summaries. */
export class Collector {
  /** The last value as a double, unless a warning has been given about its row. */
  lastValue: number | undefined;
  private held: Row[] = [];
  private readonly reader: ColumnReader;
  private readonly values: Values;
  private readonly decoder: RowDecoder;

  constructor(reader: ColumnReader, values: Values, decoder: RowDecoder) {
    this.reader = reader;
    this.values = values;
    this.decoder = decoder;
  }

  add(row: Row): void {
    if (this.held.push(row) === 2 * HELD_ROWS) this.release(HELD_ROWS);
  }

  /** Reads the first `count` of the held rows, or all of them. */
  release(count: number = this.held.length, lastLine?: number): void {
    const { held, reader } = this;
    const nextValue: Ahead["nextValue"] = (after) =>
      held.find((row) => {
        if (row.line <= after.line || row.line > (lastLine ?? row.line)) return false;
        const decoded = this.decoder.row(row);
        return reader.numberIn(decoded) !== undefined && !decoded.cells.some(isFullMarksLabel);
      });

    const ahead = { nextValue, lastLine };
    this.held = held.slice(count);
    for (let index = 0; index < count; index++) reader.take(held[index] as Row, ahead);
  }

  /** Reads the held rows but for the summaries. With `isEndGiven`, those are counted too, and only warned of. */
  finish(isEndGiven: boolean): Note[] {
    const candidates = this.held.flatMap((row) => this.candidate(row) ?? []);
    const zone = footZone(candidates);
    const above = candidates.slice(0, candidates.length - zone.length);

    const lastAbove = above.at(-1)?.row;
    if (lastAbove) this.release(this.held.indexOf(lastAbove) + 1);
    const { certain, doubtful } = this.judge(above, zone);

    const skipped = isEndGiven ? [] : zone.slice(zone.length - certain);
    const kept = candidates.slice(0, candidates.length - skipped.length).filter(({ number }) => number);
    const lastLine = kept.at(-1)?.row.line ?? this.reader.last?.line;
    this.held = this.held.filter((row) => !skipped.some((summary) => summary.row === row));
    this.release(this.held.length, lastLine);

    const isSuspect = (candidate: Candidate): boolean =>
      zone.slice(zone.length - doubtful).includes(candidate) || soundsLikeSummary(candidate);
    const firstSuspect = kept.findLastIndex((candidate) => !isSuspect(candidate)) + 1;
    const warnings = this.warn(kept.slice(firstSuspect), kept[firstSuspect - 1]?.row);

    const last = kept.at(-1)?.number;
    if (last && warnings.length === 0) this.lastValue = this.values.read([last])[0]?.value;
    return [...describeSkipped(skipped), ...warnings];
  }

  private candidate(bytes: Row): Candidate | undefined {
    const { reader } = this;
    const row = this.decoder.row(bytes);
    if (isComment(row)) return undefined;

    let number = reader.numberIn(row);
    let label = labelOf(row, reader.index);
    const own = row.cells[reader.index]?.trim() ?? "";
    if (label === undefined && number === undefined && isText(own)) {
      // In a list, a summary is one cell: "Median: 50".
      const [, words = own, digits = ""] = /^(\D{1,50}?)[\s:=,;]+([+\-−]?\d[\d\s.,]*)$/.exec(own) ?? [];
      [label, number] = [words, this.values.numberIn(digits)];
      if (!statisticsNamedBy(label)) return undefined;
    }

    const isTelling = label !== undefined && !isLabelAfterId(row, reader.index);
    if (number === undefined && !(isTelling && statisticsNamedBy(label as string))) return undefined;
    return {
      row: bytes,
      label: label !== undefined && isNumber(label) ? undefined : label,
      isTelling,
      number,
    };
  }

  private judge(above: Candidate[], zone: Candidate[]): ReturnType<typeof findFoot> {
    if (zone.length === 0) return { certain: 0, doubtful: 0 };

    const ordinary = new Set(this.reader.ordinaryLabels);
    const lastPlain = zone.findLastIndex((candidate) => candidate.number && !soundsLikeSummary(candidate));
    for (const { label = "" } of zone.slice(0, lastPlain + 1))
      if (isTotalLabel(label)) ordinary.add(nameKey(label));

    const numbers = [...above, ...zone].map(({ number }) => number ?? "");
    const read = this.values.read(numbers);
    const rows = zone.map(({ label = "", isTelling }, index) => {
      const telling = isTelling && !ordinary.has(nameKey(label)) ? label : "";
      return { label: telling, isTotal: isTotalLabel(telling), value: read[above.length + index] };
    });
    const step = Math.min(1, ...read.slice(0, above.length).map((value) => value?.step ?? 1));
    return findFoot(this.values.soFar(numbers), step, rows);
  }

  /** A warning about the last rows that were counted, which follow `lastData`. */
  private warn(suspects: Candidate[], lastData: Row | undefined): Note[] {
    const [first] = suspects;
    if (!first || !lastData) return [];

    for (const { row } of suspects) this.reader.excuse(row);
    const [more, they] =
      suspects.length > 1
        ? [`, and ${suspects.length - 1} more below it`, "they are summaries"]
        : ["", "it is a summary"];
    const cure = this.reader.linesOption({ to: lastData.line });
    return [{ text: `Counted ${describe(first)}${more}. If ${they}, use ${cure}.`, about: "count" }];
  }
}

/** The last rows that have labels: as many as are judged by their values, and any more that are totals. */
function footZone(candidates: Candidate[]): Candidate[] {
  const start = candidates.findLastIndex(
    ({ label }, index) =>
      label === undefined || (index < candidates.length - MOST_FOOT_ROWS && !isTotalLabel(label)),
  );
  return candidates.slice(start + 1);
}

function soundsLikeSummary({ label = "", isTelling }: Candidate): boolean {
  return isTelling && (startsLikeSummary(label) || statisticsNamedBy(label) !== undefined);
}

function describe({ row, label }: Candidate): string {
  return `the row ${label ? `labelled ${quote(label)} ` : ""}on line ${grouped(row.line)}`;
}

function describeSkipped(summaries: Candidate[]): Note[] {
  const texts = summaries.slice(0, MOST_NAMED).map((summary) => `Skipped ${describe(summary)}.`);
  const others = summaries.length - texts.length;
  if (others > 0) texts.push(`Skipped ${counted(others, "more row")} like those.`);
  return texts.map((text) => ({ text }));
}
