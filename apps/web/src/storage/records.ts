// Lists and changes the games' records.
import { database, type GameRecord, linesOf } from "./database.ts";

/** Decides a record's next value from the stored one. Undefined deletes it. */
export type Change = (stored: GameRecord | undefined) => GameRecord | undefined;

export async function listGames(): Promise<GameRecord[]> {
  return (await database()).getAll("games");
}

/** Reads and changes a record in one transaction, so that no other tab intervenes. Returns the new record. */
export async function changeGame(id: string, change: Change): Promise<GameRecord | undefined> {
  const transaction = (await database()).transaction(["games", "lines"], "readwrite");
  const games = transaction.objectStore("games");

  async function apply(): Promise<GameRecord | undefined> {
    const stored = await games.get(id);
    const next = change(stored);
    if (!next) await Promise.all([games.delete(id), transaction.objectStore("lines").delete(linesOf(id))]);
    else if (next !== stored) await games.put(next);
    return next;
  }

  const [changed] = await Promise.all([apply(), transaction.done]);
  return changed;
}

export async function deleteGame(id: string): Promise<void> {
  await changeGame(id, () => undefined);
}
