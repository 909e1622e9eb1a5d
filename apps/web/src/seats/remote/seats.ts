import { newToken, type SeatKey } from "@parlor/client";
import { ok, type Result } from "@parlor/core/engine";
import type { SessionRequest } from "@parlor/core/protocol";
import { type GameRecord, listGames } from "../../storage/database.ts";
import { claimSeat, findSeat, updateSeat } from "./seat-records.ts";
import { server } from "./server.ts";
import { whileVisible } from "./visibility.ts";

const REMATCH_MILLISECONDS = 24 * 60 * 60 * 1000;

/** A server seat that this browser holds. */
export interface OwnSeat {
  key: SeatKey;
  program: string;
  record: GameRecord;
}

/** The seat whose record matches, if the server has confirmed it. */
export async function findOwnSeat(fits: (record: GameRecord) => boolean): Promise<OwnSeat | undefined> {
  const record = await findSeat(fits);
  if (!record?.seat?.session || !record.program) return undefined;
  return { key: { id: record.seat.session, token: record.seat.token }, program: record.program, record };
}

/** Starts a session, and keeps its first seat under an id, with the query that would start another. */
export async function hostGame(
  id: string,
  request: SessionRequest,
  query: Record<string, string>,
): Promise<Result<OwnSeat>> {
  const created = await server.createSession(request);
  if (!created.ok) return created;

  const { id: session, token, invite, update } = created.value;
  const { program } = update;
  const record = await claimSeat({ ...newRecord(id), program, query, seat: { session, token, invite } });
  return ok({ key: { id: session, token }, program, record });
}

/**
 * Returns this browser's seat for a code, as its joiner or its host, or else joins. The token is stored before the
 * request, so that a lost reply does not lose the seat.
 */
export async function joinGame(code: string): Promise<Result<OwnSeat>> {
  const id = `join.${code}`;
  const ownSeat =
    (await findOwnSeat((record) => record.id === id)) ??
    (await findOwnSeat(({ seat }) => seat?.invite?.code === code));
  if (ownSeat) return ok(await latestRematch(ownSeat));

  const claimed = await claimSeat({ ...newRecord(id), code, seat: { token: newToken() } });
  const joined = await server.join({ code, token: claimed.seat?.token });
  if (!joined.ok) return joined;

  const { id: session, token, update } = joined.value;
  const taken = { program: update.program, seat: { session, token } };
  await updateSeat(claimed, taken);
  return ok({ key: { id: session, token }, program: update.program, record: { ...claimed, ...taken } });
}

/** Takes this seat in the game's rematch, and returns the id that it is kept under. */
export async function takeRematch({ key, program, record }: OwnSeat): Promise<Result<string>> {
  const next = await server.rematch(key);
  if (!next.ok) return next;
  const { id, token } = next.value;
  const seat = { session: id, token, invite: record.seat?.invite };
  await claimSeat({ ...newRecord(id), program, title: record.title, seat });
  await updateSeat(record, { rematch: id, finished: true });
  return ok(id);
}

/**
 * Lists the latest shared game as unfinished again once someone asks for its rematch. Only one is watched, since a
 * browser allows few streams. Returns the function that stops.
 */
export function watchForRematch(onAsked: () => void): () => void {
  const stopping = listGames()
    .catch(() => [])
    .then((games) => {
      // Only a program that is not in this page has a title here, and a rematch.
      const [record] = games
        .filter(({ seat, title, query }) => title && (seat?.invite || !query))
        .sort((first, second) => second.playedAt - first.playedAt);
      if (!record?.seat?.session || !record.finished || record.rematch) return undefined;
      if (record.playedAt < Date.now() - REMATCH_MILLISECONDS) return undefined;

      const seat = server.seat({ id: record.seat.session, token: record.seat.token });
      const offer = { finished: false, progress: "A rematch is waiting" };
      return whileVisible(() => seat.onRematch(() => updateSeat(record, offer).then(onAsked)));
    });
  return () => void stopping.then((stop) => stop?.());
}

async function latestRematch(ownSeat: OwnSeat): Promise<OwnSeat> {
  const next = await findOwnSeat(({ id }) => id === ownSeat.record.rematch);
  return next ? latestRematch(next) : ownSeat;
}

function newRecord(id: string): GameRecord {
  return { id, turn: 0, finished: false, playedAt: Date.now() };
}
