import { groupHandIns, type MarkedHandIn, markFile, markHandIn } from "@parlor/core/classroom/homework";
import { unwrap } from "@parlor/core/engine";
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

/** Replays are kept by their code, so that showing or changing the results repeats none. */
const replayed = new Map<string, MarkedHandIn>();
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
    try {
      for await (const marked of markFile(slicesOf(file))) {
        await yieldIfDue();
        if (!marked.ok) {
          const { line, message } = marked.error;
          report.problems.push(`${file.name}${line ? `, line ${line}` : ""}: ${message}`);
          continue;
        }
        replayed.set(marked.value.code, marked.value);
        found.push(marked.value);
      }
    } catch {
      report.problems.push(`${file.name}: It could not be read.`);
    }
  }

  const groups = groupHandIns(found);
  for (const group of groups) {
    const id = await changeHomework(group.homework, ({ handIns, removed }) => {
      const all = new Map(handIns.map((handIn) => [handIn.id, handIn]));
      for (const { id, code, tally } of group.handIns) {
        if (removed.includes(id)) report.removed++;
        else if (!all.has(id)) {
          report.added++;
          all.set(id, { id, code, own: tally.name, renamed: null, label: null });
        }
      }
      return { handIns: [...all.values()] };
    });
    if (groups.length === 1) report.homework = id;
  }
  return { ...report, repeated: found.length - report.added - report.removed };
}

export type MarkedRecord = Omit<HomeworkRecord, "handIns"> & {
  handIns: (HomeworkRecord["handIns"][number] & MarkedHandIn)[];
};

/** A stored homework, with each hand-in replayed. */
export async function markStored(record: HomeworkRecord): Promise<MarkedRecord> {
  const handIns: MarkedRecord["handIns"] = [];
  for (const handIn of record.handIns) {
    await yieldIfDue();
    const marked = replayed.get(handIn.code) ?? unwrap(markHandIn(handIn.code));
    replayed.set(handIn.code, marked);
    handIns.push({ ...marked, ...handIn });
  }
  return { ...record, handIns };
}
