import { newToken, type SeatKey } from "@parlor/client";
import { ok, type Result } from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import { claimGame, deleteGame, type GameRecord, readGame, writeGame } from "../../storage/database.ts";
import { server } from "./server.ts";

/** A seat on the server that is this browser's. */
export interface HeldSeat {
  key: SeatKey;
  record: GameRecord & { program: string };
  /** False when storage is refused or full, so that the seat lasts only as long as the page. */
  isSaved: boolean;
}

/** What storage would not take. */
const unsaved = new Map<string, GameRecord>();

/** Returns to the session that was started under an id, or starts it. */
export async function hostGame(id: string, request: SessionRequest): Promise<Result<HeldSeat>> {
  const held = heldSeat(unsaved.get(id) ?? (await readGame(id).catch(() => undefined)));
  if (held) return ok(held);

  const created = await server.createSession(request);
  if (!created.ok) return created;

  const { id: session, token, invite, update } = created.value;
  const record = { ...newRecord(id), program: update.program, seat: { session, token, invite } };
  return ok({ key: { id: session, token }, record, isSaved: await keepRecord(record) });
}

/** Returns to the seat that a code gave, or takes one. The token is stored first, so a lost reply costs nothing. */
export async function joinGame(code: string): Promise<Result<HeldSeat>> {
  const claimed = await claim({ ...newRecord(joinId(code)), code, seat: { token: newToken() } });
  const held = heldSeat(claimed);
  if (held) return ok(held);

  const joined = await server.join({ code, token: claimed.seat?.token });
  if (!joined.ok) return joined;

  const { id: session, token, update } = joined.value;
  const record = { ...claimed, program: update.program, seat: { session, token } };
  return ok({ key: { id: session, token }, record, isSaved: await keepRecord(record) });
}

/** Forgets the seat that a code gave, so that the next person at this browser gets their own. */
export async function forgetJoin(code: string): Promise<void> {
  unsaved.delete(joinId(code));
  await Promise.allSettled([deleteGame(joinId(code))]);
}

/** False if storage would not take it. */
export async function keepRecord(record: GameRecord): Promise<boolean> {
  try {
    await writeGame(record);
    unsaved.delete(record.id);
    return true;
  } catch {
    unsaved.set(record.id, record);
    return false;
  }
}

async function claim(record: GameRecord): Promise<GameRecord> {
  try {
    return unsaved.get(record.id) ?? (await claimGame(record));
  } catch {
    unsaved.set(record.id, record);
    return record;
  }
}

function heldSeat(record: GameRecord | undefined): HeldSeat | undefined {
  if (!record?.seat?.session || !record.program) return undefined;

  const key = { id: record.seat.session, token: record.seat.token };
  return { key, record: { ...record, program: record.program }, isSaved: !unsaved.has(record.id) };
}

function newRecord(id: string): GameRecord {
  return { id, turn: 0, finished: false, playedAt: Date.now() };
}

function joinId(code: string): string {
  return `join.${code}`;
}
