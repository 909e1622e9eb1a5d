// Homework and its hand-ins, in a database of their own. Later releases must read it.
import { assignLabels, type Label } from "@parlor/core/classroom";
import { homeworkKey } from "@parlor/core/classroom/homework";
import type { Homework } from "@parlor/core/programs/quiz";
import type { DBSchema } from "idb";
import { keepStorage, lazyDatabase } from "../../storage/connection.ts";

export interface HandInRecord {
  id: string;
  /** The part of its link after `#handin=`. Results come from replaying this. */
  code: string;
  own: string | null;
  renamed: string | null;
  label: Label | null;
}

export interface HomeworkRecord {
  id: string;
  homework: Homework;
  /** Null unless the homework was set here. Where it is missing, the worksheet has the seed of a version 1 link. */
  worksheetSeed?: string | null;
  addedAt: number;
  /** In the order in which they arrived. */
  handIns: HandInRecord[];
  /** The ids of the hand-ins that the teacher removed, so that pasting the same export again leaves them out. */
  removed: string[];
}

interface Schema extends DBSchema {
  homework: { key: string; value: HomeworkRecord };
}

const database = lazyDatabase<Schema>("parlor-homework", { homework: { keyPath: "id" } });
/** The records that storage refused, or whose results may not be kept. They last as long as the page. */
const unsaved = new Map<string, HomeworkRecord>();

let mayKeepResults = false;
let hasFailed = false;

/** Why some records last only as long as the page, if any do. */
export function whyUnsaved(): "storage" | "consent" | undefined {
  return unsaved.size === 0 ? undefined : hasFailed ? "storage" : "consent";
}

/** Stores the results that were waiting for the teacher to agree, and all later ones. */
export async function keepResults(): Promise<void> {
  mayKeepResults = true;
  for (const { homework } of [...unsaved.values()]) await changeHomework(homework);
}

/** The latest first. */
export async function listHomework(): Promise<HomeworkRecord[]> {
  const stored = await database()
    .then((open) => open.getAll("homework"))
    .catch(() => []);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()].sort(
    (a, b) => b.addedAt - a.addedAt,
  );
}

/** Creates a homework's record if need be, and changes it in one transaction, so that no other tab intervenes. */
export async function changeHomework(
  homework: Homework,
  change: (record: HomeworkRecord) => Partial<HomeworkRecord> = () => ({}),
): Promise<string> {
  const id = homeworkKey(homework);
  let next: HomeworkRecord | undefined;

  function changed(stored: HomeworkRecord | undefined): HomeworkRecord {
    const before = unsaved.get(id) ??
      stored ?? { id, homework, worksheetSeed: null, addedAt: Date.now(), handIns: [], removed: [] };
    const after = { ...before, ...change(before) };
    const labels = assignLabels(after.handIns);
    return {
      ...after,
      handIns: after.handIns.map((handIn, index) => ({ ...handIn, label: labels[index] as Label })),
    };
  }

  try {
    const { store, done } = (await database()).transaction("homework", "readwrite");
    done.catch(() => {});
    // A browser that holds some results has been agreed to.
    mayKeepResults ||= (await store.getAll()).some(({ handIns }) => handIns.length > 0);
    next = changed(await store.get(id));
    hasFailed = false;
    if (next.handIns.length > 0 && !mayKeepResults) unsaved.set(id, next);
    else {
      keepStorage();
      await Promise.all([store.put(next), done]);
      unsaved.delete(id);
    }
  } catch {
    hasFailed = true;
    unsaved.set(id, next ?? changed(undefined));
  }
  return id;
}

export async function deleteHomework(id: string): Promise<void> {
  unsaved.delete(id);
  await Promise.allSettled([database().then((open) => open.delete("homework", id))]);
}

export async function renameHandIns(
  { homework }: HomeworkRecord,
  ids: string[],
  renamed: string,
): Promise<void> {
  await changeHomework(homework, ({ handIns }) => ({
    handIns: handIns.map((each) => (ids.includes(each.id) ? { ...each, renamed, label: null } : each)),
  }));
}
