// The browser's database of games and classes.
import type { ClassKey, Invite } from "@parlor/client";
import type { Session } from "@parlor/core/engine";
import type { DBSchema, IDBPDatabase } from "idb";
import { lazyDatabase } from "./connection.ts";

/** A seat on the server. `session` is missing until the reply to joining has come. */
interface SeatRecord {
  token: string;
  session?: string;
  invite?: Invite | undefined;
}

/** How a game in this page began. */
export interface GameStart {
  /** The fragment of the link that holds its options, such as a player's castle. */
  fragment?: string | undefined;
  /** Opening its address again would give as good a game, so until its first move there is nothing to continue. */
  isDisposable?: boolean;
}

export interface GameRecord extends GameStart {
  id: string;
  /** Missing only while a join is unanswered. */
  program?: string;
  turn: number;
  finished: boolean;
  playedAt: number;
  /** Only for a game on the server. */
  seat?: SeatRecord;
  /** The code that it was joined by. */
  code?: string;
  /** The title of a program that only the server has. */
  title?: string | undefined;
  /** The options that a game on the server was started with, as in an address. */
  query?: Record<string, string>;
  /** What the player answered in a game that has no board, by turn. Secrets are left out. */
  answers?: Record<number, string>;
  /** The game has ended, and is listed only for its second chance. */
  isLost?: boolean;
  /** The id of the record of this game's rematch or second chance, once this browser has taken it. */
  rematch?: string;
  /** A short description of the game's progress. */
  progress?: string | undefined;
}

/** A class that was started or opened here. */
export interface ClassRecord extends ClassKey {
  title: string | null;
  length: number;
  addedAt: number;
}

interface Schema extends DBSchema {
  games: { key: string; value: GameRecord };
  /** A save file in pieces, so that a turn writes only itself. The key is the game and the piece's last turn. */
  lines: { key: [string, number]; value: string };
  classes: { key: string; value: ClassRecord };
}

/** A program may keep stores of its own, by exporting `STORES` from `programs/ID/stores.ts`. */
const PROGRAM_STORES = import.meta.glob<Record<string, IDBObjectStoreParameters>>("../programs/*/stores.ts", {
  eager: true,
  import: "STORES",
});

const open = lazyDatabase(
  "parlor",
  Object.assign(
    { games: { keyPath: "id" }, lines: {}, classes: { keyPath: "code" } },
    ...Object.values(PROGRAM_STORES),
  ),
);

/** The database, typed by the stores that the caller uses. */
export function database<Stores extends DBSchema = Schema>(): Promise<IDBPDatabase<Stores>> {
  return open() as Promise<unknown> as Promise<IDBPDatabase<Stores>>;
}

export async function readGame(id: string): Promise<GameRecord | undefined> {
  return (await database()).get("games", id);
}

/** A game's save file, or "" if there is none. */
export async function readSaveText(id: string): Promise<string> {
  return (await (await database()).getAll("lines", linesOf(id))).join("");
}

/** Stores a session's new turns. False, with nothing written, if another tab has stored one after `known`. */
export async function appendTurns(
  id: string,
  session: Session,
  known: number,
  start: GameStart,
): Promise<boolean> {
  const transaction = (await database()).transaction(["games", "lines"], "readwrite");
  const games = transaction.objectStore("games");

  async function append(): Promise<boolean> {
    const stored = await games.get(id);
    if (stored && stored.turn > known) return false;

    const { program, turn, retry } = session;
    const finished = session.outcome !== null && !retry;
    const progress = [session.progress, retry?.label].filter(Boolean).join(" · ");
    await transaction.objectStore("lines").put(session.save(stored?.turn), [id, turn]);
    await games.put({
      ...start,
      ...stored,
      id,
      program,
      turn,
      finished,
      isLost: Boolean(retry),
      progress,
      playedAt: Date.now(),
    });
    return true;
  }

  const [appended] = await Promise.all([append(), transaction.done]);
  return appended;
}

/** The keys of a game's save file. */
function linesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}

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
