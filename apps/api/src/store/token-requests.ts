// `classes link` must not write to a SQLite file while a server does. So it leaves the change in a small file beside
// the database, and the server makes it.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../log.ts";
import { findClass, updateClass } from "./class-store.ts";
import type { Database } from "./database.ts";
import { isPostgresUrl } from "./open.ts";
import { besideDatabase, lockDatabase } from "./sqlite/lock.ts";

const POLL_MS = 250;
const MAX_POLLS = 40;

/** Gives a class a new token, itself or through the server that has the file. */
export async function replaceToken(
  location: string,
  database: Database,
  code: string,
  tokenHash: string,
): Promise<void> {
  if (isPostgresUrl(location)) return storeToken(database, code, tokenHash);
  const unlock = lockDatabase(location);
  if (unlock) return storeToken(database, code, tokenHash).finally(unlock);

  const request = besideDatabase(location, "request");
  writeFileSync(request, JSON.stringify([code, tokenHash]));
  for (let polls = 0; polls < MAX_POLLS && existsSync(request); polls++) await sleep(POLL_MS);
  rmSync(request, { force: true });

  const row = await findClass(database.sql, code);
  if (row?.token_hash !== tokenHash)
    throw new Error("The server did not make the new link. See its log, and try again.");
}

/** Makes the changes that are asked for, until the returned function is called. */
export function serveTokenRequests(path: string, database: Database, log: Log): () => void {
  const request = besideDatabase(path, "request");
  async function poll(): Promise<void> {
    const { size, uid } = statSync(request, { throwIfNoEntry: false }) ?? {};
    // In a shared folder, another user could otherwise take a class over.
    if (!size || (uid !== 0 && uid !== process.getuid?.())) return;
    try {
      const [code, tokenHash] = JSON.parse(readFileSync(request, "utf8"));
      await storeToken(database, code, tokenHash);
    } finally {
      rmSync(request, { force: true });
    }
  }
  const timer = setInterval(
    () => poll().catch((error) => log.warn({ error }, "Could not replace a class's link")),
    POLL_MS,
  );
  return () => clearInterval(timer);
}

async function storeToken({ sql, notifier }: Database, code: string, tokenHash: string): Promise<void> {
  await updateClass(sql, code, { token_hash: tokenHash, changed_at: Date.now() });
  await notifier.publish([code]);
}
