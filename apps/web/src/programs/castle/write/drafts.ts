// Drafts in the browser's storage. Each write names the text that it replaces, so that a tab which has
// fallen behind cannot write over another's work.
import { newSeed } from "@parlor/core/engine";
import type { DBSchema } from "idb";
import { keepStorage, lazyDatabase } from "../../../storage/connection.ts";

const ID_LENGTH = 10;

export interface DraftRecord {
  id: string;
  text: string;
  editedAt: number;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: DraftRecord };
}

const database = lazyDatabase<Schema>("parlor-castle", { drafts: { keyPath: "id" } });

/** A draft as this tab last read or wrote it. */
export type DraftVersion = Pick<DraftRecord, "id" | "text">;

/** Newest first. */
export async function listDrafts(): Promise<DraftRecord[]> {
  const drafts = await (await database()).getAll("drafts");
  return drafts.sort((a, b) => b.editedAt - a.editedAt);
}

/** Stores a text in place of `known`, or under a new id if there is none or another tab has changed it. */
export async function saveDraft(text: string, known: DraftVersion | undefined): Promise<DraftRecord> {
  keepStorage();
  const { store, done } = (await database()).transaction("drafts", "readwrite");

  async function write(): Promise<DraftRecord> {
    const isOurs = known && isUnchanged(await store.get(known.id), known);
    const draft = { id: isOurs ? known.id : newSeed().slice(0, ID_LENGTH), text, editedAt: Date.now() };
    await store.put(draft);
    return draft;
  }
  return (await Promise.all([write(), done]))[0];
}

/** False, with nothing deleted, if another tab has changed it. */
export async function deleteDraft(known: DraftVersion): Promise<boolean> {
  const { store } = (await database()).transaction("drafts", "readwrite");
  if (!isUnchanged(await store.get(known.id), known)) return false;

  await store.delete(known.id);
  return true;
}

function isUnchanged(stored: DraftRecord | undefined, known: DraftVersion): boolean {
  return !stored || stored.text === known.text;
}

/** Read from the text itself, since a draft is often not valid YAML. */
export function titleOf(text: string): string {
  return /^title: *["']?(.*?)["']?$/m.exec(text.slice(0, 2000))?.[1]?.trim() || "Untitled";
}
