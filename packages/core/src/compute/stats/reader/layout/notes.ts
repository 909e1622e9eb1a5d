// Says what was counted, skipped or assumed.

import { quote } from "../../../../text/printable.ts";
import { counted, grouped } from "../../../../text/wording.ts";
import { type LineRange, linesAdvice, type NumberOptions, type TableSettings } from "../options.ts";
import { hasCommentMark } from "../rows/row.ts";
import type { OutsideRows, Tally } from "../tally.ts";
import { isNumber } from "../values/cell.ts";
import { shown } from "../values/decimal-mark.ts";
import type { Values } from "../values/values.ts";
import type { ColumnReader, Entry } from "./column-reader.ts";
import { type Column, describeColumn, listColumns, type NumberColumns } from "./columns.ts";
import { firstLikeSummary, missingCode } from "./doubts.ts";
import type { Layout } from "./header.ts";
import { mayHaveDecimalCommas } from "./separator.ts";

export interface Note {
  text: string;
  /** The figures may not be the ones that the user wants. */
  isWarning?: boolean;
  /** The line that a warning is about. */
  line?: number | undefined;
}

interface TableFacts {
  settings: TableSettings;
  layout: Layout;
  found: NumberColumns;
  column: Column;
  reader: ColumnReader;
  values: Values;
  outside: OutsideRows;
  isPooled: boolean;
}

const MOST_NAMED_SUMMARIES = 4;

export function warning(text: string, line?: number): Note {
  return { text, isWarning: true, line };
}

/** A note as plain text, for a front end that has no other way to mark a warning. */
export function noteText({ text, isWarning }: Note): string {
  return isWarning ? `Warning: ${text}` : text;
}

/** As in "Skipped 2 comment lines, the first on line 4." */
export function skipped({ count, firstLine }: Tally, singular: string, plural?: string): Note[] {
  const where = `${count > 1 ? "the first " : ""}on line ${grouped(firstLine)}`;
  return count > 0 ? [{ text: `Skipped ${counted(count, singular, plural)}, ${where}.` }] : [];
}

export function outsideNotes({ count, withNumbers }: OutsideRows, { from, to }: LineRange): Note[] {
  const where = [from && `above line ${grouped(from)}`, to && `below line ${grouped(to)}`]
    .filter(Boolean)
    .join(" or ");
  const numbers = withNumbers > 0 ? `${grouped(withNumbers)} with a number` : "none with a number";
  return count > 0 ? [{ text: `Left out ${counted(count, "row")} ${where}: ${numbers}.` }] : [];
}

export function tableNotes(facts: TableFacts): Note[] {
  const { settings, layout, column, reader, values, outside, isPooled } = facts;
  const { separator, options } = settings;
  const notes = [
    ...headNotes(facts),
    ...skipped(reader.comments, "comment line"),
    ...footNotes(facts),
    ...outsideNotes(outside, settings.range),
    ...countedRowWarnings(facts),
  ];

  const { first } = reader;
  const last = reader.latest.at(-1);
  const isBareList = separator === undefined && notes.length === 0 && !options.lines && !isPooled;
  if (!first || !last || isBareList) return notes;

  const [top, bottom] = [first, last].map(({ row, label }) => {
    const name = label || (reader.index > 0 && row.cells[0]);
    return `line ${grouped(row.line)}${name ? ` (${quote(name)})` : ""}`;
  });
  const which = separator === undefined ? "" : ` in column ${describeColumn(column)}`;
  const where = first.row.line === last.row.line ? `on ${top}` : `from ${top} to ${bottom}`;
  notes.unshift({ text: `Counted ${counted(values.count, "value")}${which}, ${where}.` });

  if (separator !== undefined && !layout.header && !settings.range.from) {
    const { line } = first.row;
    const advice = `If that line names the columns, use ${options.optionName("header")}.`;
    notes.push(warning(`No header was assumed, so line ${grouped(line)} was counted. ${advice}`, line));
  }
  return notes;
}

function headNotes({ settings, layout, found, column, reader }: TableFacts): Note[] {
  const { titles, header, units, fullMarks, rowNames, data } = layout;
  const { separator, options, range } = settings;
  const { optionName } = options;
  const notes: Note[] = [];

  if (titles[0]) {
    const start = `${titles.length > 1 ? ", from" : ":"} ${quote(titles[0].cells.join(" ").trim())}`;
    notes.push({ text: `Skipped ${counted(titles.length, "title row")}${start}.` });
  }
  const numbered = titles.find(
    ({ cells, isSpaced }) => isNumber(cells[reader.index] ?? "") && !isSpaced && !cells[0]?.endsWith(":"),
  );
  if (numbered) {
    const { line } = numbered;
    const advice = `If it is data, use ${linesAdvice({ ...range, from: line }, 0, options)}.`;
    notes.push(warning(`Line ${grouped(line)} has a number, but was taken for a title. ${advice}`, line));
  }
  if (header)
    notes.push({ text: `Skipped the header ${quote(column.name)} on line ${grouped(header.line)}.` });
  if (units) notes.push({ text: `Skipped the units on line ${grouped(units.line)}.` });
  if (fullMarks) notes.push({ text: `Skipped the full marks on line ${grouped(fullMarks.line)}.` });

  if (rowNames === "yes") {
    notes.push({ text: "The header is one cell short, so each row's first cell was read as its name." });
  } else if (header && (rowNames === "maybe" || header.cells.length < reader.width)) {
    const advice = "If each row begins with its name, begin the header with a separator.";
    notes.push(warning(`The header has fewer cells than the rows. Check the column. ${advice}`, header.line));
  }
  const isCommaGuessed = separator === "," && !header && options.delimiter === undefined;
  if (isCommaGuessed && mayHaveDecimalCommas(data.map(({ cells }) => cells.join(",")))) {
    const advice = `If they are decimal commas, use ${optionName("delimiter", "space")}.`;
    notes.push(warning(`Commas were taken to separate the cells. ${advice}`));
  }
  const others = found.possible.filter(({ number }) => number !== column.number);
  if (options.column === undefined && others.length > 0) {
    const which = `${others.length > 1 ? "Columns" : "Column"} ${listColumns(others)}`;
    notes.push(warning(`${which} may hold numbers too. To choose, use ${optionName("column")}.`));
  }
  return notes;
}

function describeRow({ row, label }: Entry): string {
  return `the row ${label ? `labelled ${quote(label)} ` : ""}on line ${grouped(row.line)}`;
}

function footNotes({ reader, settings: { range, options } }: TableFacts): Note[] {
  const named = reader.summaries.filter(
    ({ entry, isDoubted }, index) => isDoubted || entry.isIdentified || index < MOST_NAMED_SUMMARIES,
  );
  const notes = named.map(({ entry, isDoubted }): Note => {
    if (!isDoubted && !entry.isIdentified) return { text: `Skipped ${describeRow(entry)}.` };

    const { line } = entry.row;
    const doubt = isDoubted
      ? `${quote(entry.quantity?.number ?? "")} does not follow from the values above`
      : "it begins like a row of data";
    const lost = reader.latest.filter(({ row }) => row.line > line).length;
    const advice = `If it is data, use ${linesAdvice({ ...range, to: line }, lost, options)}.`;
    return warning(`Skipped ${describeRow(entry)}, though ${doubt}. ${advice}`, line);
  });
  const others = reader.summaries.length - named.length;
  return others > 0 ? [...notes, { text: `Skipped ${counted(others, "more row")} like those.` }] : notes;
}

/** Warns of the counted rows that may not be data: the first anywhere, and those that end the table. */
function countedRowWarnings({ reader, values, settings: { range, options } }: TableFacts): Note[] {
  const { suspect, latest } = reader;
  const start = firstLikeSummary(reader, values);
  const [lastData, ...ending] = start > 0 ? latest.slice(start - 1) : [];
  const notes: Note[] = [];

  if (suspect && !ending.includes(suspect)) {
    const what = hasCommentMark(suspect.row.cells[0]) ? "comment" : "summary";
    notes.push(warning(`Counted ${describeRow(suspect)}. If it is a ${what}, remove it.`, suspect.row.line));
  }
  if (lastData && ending[0]) {
    const more = ending.length > 1 ? `, and ${ending.length - 1} more below it` : "";
    const to = lastData.row.line;
    const advice = `If the data end on line ${grouped(to)}, use ${linesAdvice({ ...range, to }, ending.length, options)}.`;
    const doubt = `Counted ${describeRow(ending[0])}, which may be a summary${more}.`;
    notes.push(warning(`${doubt} ${advice}`, ending[0].row.line));
  }
  return notes;
}

export function valueNotes(values: Values, { optionName }: NumberOptions): Note[] {
  const { unit, rewritten, textsWithDigits } = values;
  const notes: Note[] = [];
  if (unit) notes.push({ text: `Every value is in ${quote(unit)}.` });
  if (rewritten) {
    notes.push({
      text: `Read ${quote(rewritten.number)} as ${shown(rewritten.decimal)}, and others likewise.`,
    });
  }
  notes.push(...skipped(values.missing, "blank or missing value"));
  notes.push(...skipped(values.texts, "cell that is not a number", "cells that are not numbers"));
  if (textsWithDigits.count > 0) {
    const { count, firstLine } = textsWithDigits;
    const cells =
      count > 1
        ? `${grouped(count)} skipped cells hold numbers, the first`
        : "1 skipped cell holds a number,";
    const advice = "To count such a cell, leave only the number in it.";
    notes.push(warning(`${cells} on line ${grouped(firstLine)}. ${advice}`, firstLine));
  }

  const { code, isEndMark } = missingCode(values.settle()) ?? {};
  if (isEndMark) {
    const advice = "It is the only negative one: remove it if it just marks the end.";
    notes.push(warning(`The last value, ${code}, was counted. ${advice}`));
  } else if (code !== undefined) {
    notes.push(
      warning(
        `${code} was counted. If it marks a missing value, use ${optionName("missing", String(code))}.`,
      ),
    );
  }
  return notes;
}
