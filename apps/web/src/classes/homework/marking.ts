import {
  cachedMarker,
  type Found,
  findHandIns,
  groupHandIns,
  type HomeworkResults,
  homeworkResults,
  type MarkedHandIn,
  markFound,
} from "@parlor/core/classroom/homework";
import { fail, unwrap } from "@parlor/core/engine";
import { slicesOf } from "../../calculator/calculation.ts";
import { changeHomework, type HomeworkRecord } from "./stored-homework.ts";

/** Marking lets the page redraw and take input this often. */
const SLICE_MILLISECONDS = 25;

/** What came of adding some files. */
export interface MarkingReport {
  /** The homework that they were for, if all were for one. */
  homework: string | undefined;
  added: number;
  repeated: number;
  removed: number;
  problems: string[];
}

/** Showing or changing the results repeats no replay. */
export const markHandIn = cachedMarker();
let sliceEnd = 0;

async function yieldIfDue(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MILLISECONDS;
}

/** Marks and stores every hand-in in some files. */
export async function addHandIns(files: File[]): Promise<MarkingReport> {
  const report: MarkingReport = { homework: undefined, added: 0, repeated: 0, removed: 0, problems: [] };
  const found: MarkedHandIn[] = [];

  for (const file of files) {
    const inFile = await findHandIns(file.name, slicesOf(file)).catch((): Found[] => [
      { file: file.name, code: fail("unreadable_file", "It could not be read.") },
    ]);
    for (const each of inFile) {
      const { file: name, line } = each;
      await yieldIfDue();
      const marked = markFound(each, markHandIn);
      if (marked.ok) found.push(marked.value);
      else report.problems.push(`${name}${line ? `, line ${line}` : ""}: ${marked.error.message}`);
    }
  }

  const groups = groupHandIns(found);
  for (const group of groups) {
    const id = await changeHomework(group.homework, ({ handIns, removed }) => {
      const all = new Map(handIns.map((handIn) => [handIn.id, handIn]));
      for (const { id, code, renamed, tally } of group.handIns) {
        const known = all.get(id);
        if (removed.includes(id)) report.removed++;
        else if (known) all.set(id, { ...known, renamed: known.renamed ?? renamed });
        else {
          report.added++;
          all.set(id, { id, code, own: tally.name, renamed, label: null });
        }
      }
      return { handIns: [...all.values()] };
    });
    if (groups.length === 1) report.homework = id;
  }
  return { ...report, repeated: found.length - report.added - report.removed };
}

/** A stored homework's hand-ins, each replayed, and their results. */
export async function markStored(
  record: HomeworkRecord,
): Promise<{ handIns: MarkedHandIn[]; results: HomeworkResults }> {
  const handIns: MarkedHandIn[] = [];
  for (const handIn of record.handIns) {
    await yieldIfDue();
    handIns.push({ ...unwrap(markHandIn(handIn.code)), ...handIn });
  }
  return { handIns, results: homeworkResults(record.homework, handIns) };
}
