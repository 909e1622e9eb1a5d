// The results of one homework, and of several side by side.

import type { Homework } from "../../programs/quiz/index.ts";
import { nameKey } from "../../text/name.ts";
import { csvFile } from "../csv.ts";
import type { HandInResult, Results } from "../results.ts";
import { classResults, type Student } from "../summary.ts";
import { homeworkKey } from "./homework.ts";
import type { MarkedHandIn } from "./marking.ts";

export type HomeworkResults = Omit<Results, "students"> & { students: HandInResult[] };

export interface HandInGroup {
  homework: Homework;
  handIns: MarkedHandIn[];
}

/** Sorts hand-ins by their homework, and keeps one of each that was sent more than once. */
export function groupHandIns(handIns: readonly MarkedHandIn[]): HandInGroup[] {
  const distinct = groupBy(handIns, ({ homework, id }) => `${homeworkKey(homework)} ${id}`).map(
    (copies) => copies.find(({ renamed }) => renamed) ?? (copies[0] as MarkedHandIn),
  );
  return groupBy(distinct, ({ homework }) => homeworkKey(homework)).map((group) => ({
    homework: (group[0] as MarkedHandIn).homework,
    handIns: group,
  }));
}

/** A class's results, with a flag on the hand-ins that come from one game under different names. */
export function homeworkResults(
  homework: Homework,
  handIns: readonly (MarkedHandIn & Student)[],
): HomeworkResults {
  const results: HomeworkResults = classResults(handIns, homework);
  // With a seed in its link, everyone plays the same game.
  if (!homework.id) return results;

  const rows = handIns.map(({ seed, tally }, index) => ({
    seed,
    name: nameKey(tally.name ?? ""),
    student: results.students[index] as HandInResult,
  }));
  for (const game of groupBy(rows, ({ seed }) => seed)) {
    for (const { name, student } of game) {
      const others = game.filter((other) => other.name !== name);
      if (others.length > 0) student.sameGameAs = others.map((other) => other.student.label);
    }
  }
  return results;
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

export interface GradebookRow {
  name: string;
  /** For each homework, the hand-ins under this name. */
  cells: HandInResult[][];
}

/** A row for each name, in alphabetical order. Names match whatever their case, accents and spacing. */
export function gradebook(homeworks: readonly HomeworkResults[]): GradebookRow[] {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  const entries = homeworks
    .flatMap(({ students }, column) =>
      students.map((student) => ({ student, column, key: nameKey(student.name ?? "").replaceAll(" ", "") })),
    )
    .sort((a, b) => compare(a.key, b.key));

  const rows: GradebookRow[] = [];
  for (const [index, { student, column, key }] of entries.entries()) {
    const previous = entries[index - 1];
    if (!previous || compare(previous.key, key) !== 0)
      rows.push({ name: student.name ?? "", cells: homeworks.map(() => []) });
    rows.at(-1)?.cells[column]?.push(student);
  }
  return rows;
}

export function gradebookHeading(title: string, { total }: HomeworkResults): string {
  return `${title} (${total ? `out of ${total}` : "points"})`;
}

/** A lone mark with nothing to add is a number, so that a spreadsheet can add it up. */
export function gradebookCell(handIns: readonly HandInResult[], { total }: HomeworkResults): string | number {
  const marks = handIns.map(({ right, score, complete, sameGameAs }) => {
    const notes = [total && !complete && "incomplete", sameGameAs && "shared game"].filter(Boolean);
    const mark = total ? right : score;
    return notes.length > 0 ? `${mark} (${notes.join(", ")})` : mark;
  });
  return marks.length === 1 ? (marks[0] as string | number) : marks.join(" and ");
}

export function gradebookCsv(homeworks: readonly { title: string; results: HomeworkResults }[]): string {
  const rows = gradebook(homeworks.map(({ results }) => results)).map(({ name, cells }) => [
    name,
    ...homeworks.map(({ results }, column) => gradebookCell(cells[column] ?? [], results)),
  ]);
  return csvFile([
    ["Name", ...homeworks.map(({ title, results }) => gradebookHeading(title, results))],
    ...rows,
  ]);
}
