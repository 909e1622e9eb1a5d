// What the browser keeps. Later releases must go on reading it, so change it only by raising the version.
import type { ClassKey, Invite } from "@parlor/client";
import type { Session } from "@parlor/core/engine";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

const NAME = "parlor";
const VERSION = 1;

/** A seat on the server. `session` is missing until the reply to joining has come. */
interface SeatRecord {
  token: string;
  session?: string;
  invite?: Invite | undefined;
}

export interface GameRecord {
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
}

/** A class that was started or opened here. */
export interface ClassRecord extends ClassKey {
  title: string | null;
  length: number;
  addedAt: number;
}

/** A castle's ending that has been reached. A castle is known by its title, which outlasts edits. */
export interface EndingRecord {
  castle: string;
  room: string;
  name: string;
  /** `treasure`, `exit` or `doom`. */
  kind: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: GameRecord };
  /** A save file in pieces, so that a turn writes only itself. The key is the game and the piece's last turn. */
  lines: { key: [string, number]; value: string };
  classes: { key: string; value: ClassRecord };
  endings: { key: [string, string]; value: EndingRecord };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** Every function here rejects when storage is refused or full. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>(NAME, VERSION, {
    upgrade(created) {
      created.createObjectStore("games", { keyPath: "id" });
      created.createObjectStore("lines");
      created.createObjectStore("classes", { keyPath: "code" });
      created.createObjectStore("endings", { keyPath: ["castle", "room"] });
    },
    // A newer release in another tab is waiting to upgrade.
    blocking: () => void opening?.then((open) => open.close()),
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

export async function listGames(): Promise<GameRecord[]> {
  return (await database()).getAll("games");
}

export async function readGame(id: string): Promise<GameRecord | undefined> {
  return (await database()).get("games", id);
}

export async function writeGame(game: GameRecord): Promise<void> {
  await (await database()).put("games", game);
}

/** Stores a game unless its id is taken, and returns the one that is stored. Two tabs get the same. */
export async function claimGame(game: GameRecord): Promise<GameRecord> {
  const { store, done } = (await database()).transaction("games", "readwrite");

  async function claim(): Promise<GameRecord> {
    const stored = await store.get(game.id);
    if (!stored) await store.put(game);
    return stored ?? game;
  }

  const [claimed] = await Promise.all([claim(), done]);
  return claimed;
}

export async function deleteGame(id: string): Promise<void> {
  const transaction = (await database()).transaction(["games", "lines"], "readwrite");
  await Promise.all([
    transaction.objectStore("games").delete(id),
    transaction.objectStore("lines").delete(linesOf(id)),
    transaction.done,
  ]);
}

/** A game's save file, or "" if there is none. */
export async function readSaveText(id: string): Promise<string> {
  return (await (await database()).getAll("lines", linesOf(id))).join("");
}

/** Stores a session's new turns. False, with nothing written, if another tab has stored one after `known`. */
export async function appendTurns(id: string, session: Session, known: number): Promise<boolean> {
  const transaction = (await database()).transaction(["games", "lines"], "readwrite");
  const games = transaction.objectStore("games");

  async function append(): Promise<boolean> {
    const stored = await games.get(id);
    if (stored && stored.turn > known) return false;

    const { program, turn } = session;
    const finished = session.outcome !== null;
    await transaction.objectStore("lines").put(session.save(stored?.turn), [id, turn]);
    await games.put({ id, program, turn, finished, playedAt: Date.now() });
    return true;
  }

  const [appended] = await Promise.all([append(), transaction.done]);
  return appended;
}

function linesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Infinity]);
}
