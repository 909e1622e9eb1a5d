import { keepStorage } from "../storage/connection.ts";
import { type ClassRecord, database } from "../storage/database.ts";

/** The records that storage refused. They last as long as the page. */
const unsaved = new Map<string, ClassRecord>();

/** The latest first. */
export async function listClasses(): Promise<ClassRecord[]> {
  const stored = await database()
    .then((open) => open.getAll("classes"))
    .catch(() => []);

  const classes = [...stored.filter(({ code }) => !unsaved.has(code)), ...unsaved.values()];
  return classes.sort((first, second) => second.addedAt - first.addedAt);
}

export async function findClass(code: string): Promise<ClassRecord | undefined> {
  return (await listClasses()).find((kept) => kept.code === code);
}

/** Returns false if storage refused it. */
export async function saveClass(kept: Omit<ClassRecord, "addedAt">): Promise<boolean> {
  const record = { ...kept, addedAt: (await findClass(kept.code))?.addedAt ?? Date.now() };
  try {
    await (await database()).put("classes", record);
    unsaved.delete(record.code);
    keepStorage();
    return true;
  } catch {
    unsaved.set(record.code, record);
    return false;
  }
}

export async function removeClass(code: string): Promise<void> {
  unsaved.delete(code);
  await Promise.allSettled([database().then((open) => open.delete("classes", code))]);
}
