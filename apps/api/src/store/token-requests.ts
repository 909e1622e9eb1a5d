// `classes link` must not write to a SQLite file while a server does. So it leaves the change in a small file beside
// the database, and the server makes it.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../log.ts";
import { replaceToken } from "./class-list.ts";
import type { Database } from "./database.ts";
import { besideDatabase, lockDatabase } from "./sqlite/lock.ts";

const POLL_MS = 250;
const MAX_POLLS = 40;

/** Gives a class a new token, itself or through the server that has the file. */
export async function replaceTokenInFile(
  path: string,
  database: Database,
  code: string,
  tokenHash: string,
): Promise<void> {
  const unlock = lockDatabase(path);
  if (unlock) return replaceToken(database, code, tokenHash).finally(unlock);

  const request = besideDatabase(path, "request");
  writeFileSync(request, JSON.stringify([code, tokenHash]));
  for (let polls = 0; polls < MAX_POLLS && existsSync(request); polls++) await sleep(POLL_MS);
  rmSync(request, { force: true });

  const row = await database.sql
    .selectFrom("classes")
    .select("token_hash")
    .where("code", "=", code)
    .executeTakeFirst();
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
      await replaceToken(database, code, tokenHash);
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
