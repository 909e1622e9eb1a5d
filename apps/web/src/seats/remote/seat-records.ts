// Reads and writes this browser's records of its server seats. Each change is made inside a transaction, from the
// stored record, so an old tab cannot overwrite a newer seat.
import { openChannel } from "../../storage/connection.ts";
import { type Change, changeGame, type GameRecord, listGames } from "../../storage/database.ts";

/** The records that storage refused. They last as long as the page. */
const unsaved = new Map<string, GameRecord>();
const otherTabs = openChannel("parlor.seats");

export function isSaved({ id }: GameRecord): boolean {
  return !unsaved.has(id);
}

export async function findSeat(fits: (record: GameRecord) => boolean): Promise<GameRecord | undefined> {
  const stored = await listGames().catch(() => []);
  return [...unsaved.values(), ...stored].find((record) => record.seat && fits(record));
}

/** Stores a seat unless its id is taken, and returns the one that is stored. Two tabs get the same. */
export async function claimSeat(record: GameRecord): Promise<GameRecord> {
  const claimed = await change(record.id, (stored) => stored ?? record);
  if (claimed === record) otherTabs?.postMessage(null);
  return claimed ?? record;
}

/** Updates a seat's record, unless it was removed or replaced, or already has a later turn. */
export async function updateSeat(record: GameRecord, changes: Partial<GameRecord>): Promise<void> {
  await change(record.id, (stored) => {
    if (!stored || !isSameSeat(stored, record)) return stored;

    const { turn = stored.turn } = changes;
    if (turn < stored.turn) return stored;
    // Another tab may have given some of the answers.
    const answers = changes.answers && { answers: { ...stored.answers, ...changes.answers } };
    return { ...stored, ...changes, ...answers, playedAt: turn > stored.turn ? Date.now() : stored.playedAt };
  });
}

/** Forgets a seat, so that the next person to use its code at this browser gets their own. */
export async function forgetSeat(record: GameRecord): Promise<void> {
  await change(record.id, (stored) => (stored && isSameSeat(stored, record) ? undefined : stored));
}

/** Calls back when another tab replaces this seat. Returns an unsubscribe function. */
export function whenReplaced(record: GameRecord, onReplaced: () => void): () => void {
  async function look(): Promise<void> {
    const stored = await findSeat(({ id }) => id === record.id);
    if (stored && !isSameSeat(stored, record)) onReplaced();
  }

  void look();
  otherTabs?.addEventListener("message", look);
  return () => otherTabs?.removeEventListener("message", look);
}

function isSameSeat(first: GameRecord, second: GameRecord): boolean {
  return first.seat?.token === second.seat?.token;
}

async function change(id: string, decide: Change): Promise<GameRecord | undefined> {
  let next: GameRecord | undefined;
  let wasRead = false;
  const decideOnce: Change = (stored) => {
    wasRead = true;
    // Use this tab's unsaved record, unless another tab has since stored a different seat.
    const own = unsaved.get(id);
    next = decide(own && (!stored || isSameSeat(stored, own)) ? own : stored);
    return next;
  };

  try {
    await changeGame(id, decideOnce);
    unsaved.delete(id);
  } catch {
    if (!wasRead) decideOnce(undefined);
    if (next) unsaved.set(id, next);
    else unsaved.delete(id);
  }
  return next;
}
