// Homework and its hand-ins, in a database of their own. Later releases must read it.
import { assignLabels, type Label } from "@parlor/core/classroom";
import { type Homework, homeworkId } from "@parlor/core/classroom/homework";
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
/** The records that storage refused. They last as long as the page. */
const unsaved = new Map<string, HomeworkRecord>();

export function isAllSaved(): boolean {
  return unsaved.size === 0;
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
  const id = homeworkId(homework);
  let next: HomeworkRecord | undefined;

  function changed(stored: HomeworkRecord | undefined): HomeworkRecord {
    const before = unsaved.get(id) ??
      stored ?? { id, homework, addedAt: Date.now(), handIns: [], removed: [] };
    const after = { ...before, ...change(before) };
    const labels = assignLabels(after.handIns);
    return {
      ...after,
      handIns: after.handIns.map((handIn, index) => ({ ...handIn, label: labels[index] as Label })),
    };
  }

  try {
    keepStorage();
    const { store, done } = (await database()).transaction("homework", "readwrite");
    next = changed(await store.get(id));
    await Promise.all([store.put(next), done]);
    unsaved.delete(id);
  } catch {
    unsaved.set(id, next ?? changed(undefined));
  }
  return id;
}

export async function deleteHomework(id: string): Promise<void> {
  unsaved.delete(id);
  await Promise.allSettled([database().then((open) => open.delete("homework", id))]);
}
