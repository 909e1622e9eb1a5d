import { newSeed, ok, openSave, type Registry, type Result, type Session } from "@parlor/core/engine";
import { loadBoard } from "../../dialogue/load-board.ts";
import { type GameStart, readGame, readSaveText } from "../../storage/database.ts";
import { persistGame, type SavedGame } from "./saved-game.ts";

const ID_LENGTH = 10;

/** The games opened since this page loaded. If storage is blocked, Back and Forward find them here. */
const opened = new Map<string, SavedGame>();

export function newGameId(): string {
  return newSeed().slice(0, ID_LENGTH);
}

/** The game in this page that has an id, or undefined if this browser has none. */
export async function findGame(programs: Registry, id: string): Promise<Result<SavedGame> | undefined> {
  const open = opened.get(id);
  if (open) return ok(open);

  const text = await readSaveText(id).catch(() => "");
  if (text === "") return undefined;

  const loaded = await openSave(programs, text);
  if (!loaded.ok) return loaded;

  const { session } = loaded.value;
  const fragment = (await readGame(id))?.fragment ?? (await fragmentFor(session));
  return ok(await openGame(programs, id, session, { fragment }, session.turn));
}

export async function openGame(
  programs: Registry,
  id: string,
  session: Session,
  start: GameStart,
  storedTurn?: number,
): Promise<SavedGame> {
  const game = await persistGame(programs, id, session, start, storedTurn);
  opened.set(id, game);
  return game;
}

/** Keeps a session and returns its new id. */
export async function addGame(programs: Registry, session: Session, start?: GameStart): Promise<string> {
  const game = newGameId();
  await openGame(programs, game, session, start ?? { fragment: await fragmentFor(session) });
  return game;
}

async function fragmentFor(session: Session): Promise<string | undefined> {
  return (await loadBoard(session.program))?.fragmentOfSave?.(session.save());
}
