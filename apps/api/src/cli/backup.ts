import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { counted } from "@parlor/core/text";
import { sql as raw } from "kysely";
import type { Database } from "../store/database.ts";
import { isPostgresUrl, reasonFor, withDatabase } from "../store/open.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Copies a consistent snapshot of a SQLite database to a new file. Returns the message for the user. */
export async function backUp(database: string, file: string): Promise<string> {
  if (isPostgresUrl(database)) {
    throw new Error("PostgreSQL has its own tool for this: pg_dump --format custom --file FILE DATABASE_URL");
  }
  const target = resolve(file);
  if (existsSync(target)) throw new Error(`${target} exists already. Choose a new name for the backup.`);
  if (!existsSync(dirname(target))) throw new Error(`There is no folder ${dirname(target)}.`);

  // A backup that is still running has one of these too, so it is named rather than removed.
  for (const name of readdirSync(dirname(target)).filter((each) => /\.partial-\w{6}$/.test(each))) {
    process.stderr.write(
      `warning: ${join(dirname(target), name)} is an unfinished backup, with private data. Delete it, unless it is under way.\n`,
    );
  }

  const contents = await withDatabase(database, ({ sql }) =>
    writeWhole(target, async (draft) => {
      // This is one read transaction, so it finishes on a busy server. The copy holds no deleted data.
      await raw`vacuum into ${draft}`.execute(sql);
      return withDatabase(draft, verify);
    }).catch((error: Error) => {
      throw new Error(`Cannot write the backup ${target}: ${reasonFor(error, target)}`);
    }),
  );
  return `Copied ${database} to ${target}, and checked the copy. It holds ${contents}.\n`;
}

/** Writes a private temporary file, and renames it to the target only once it is complete and synced. */
async function writeWhole<Value>(target: string, fill: (draft: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(`${target}.partial-`);
  const draft = join(folder, basename(target));
  const discard = (): void => rmSync(folder, { recursive: true, force: true });
  for (const signal of SIGNALS) {
    process.once(signal, () => {
      discard();
      process.kill(process.pid, signal);
    });
  }

  try {
    closeSync(openSync(draft, "wx", 0o600));
    const value = await fill(draft);
    const written = openSync(draft, "r+");
    fsyncSync(written);
    closeSync(written);

    // Create the target first, because renaming would replace a file that has appeared meanwhile.
    closeSync(openSync(target, "wx", 0o600));
    renameSync(draft, target);
    return value;
  } finally {
    discard();
  }
}

/** Throws if a database is damaged, and otherwise describes its contents. */
async function verify({ sql }: Database): Promise<string> {
  const { verdict, classes, sessions } = await sql
    .selectNoFrom([
      raw<string>`(select integrity_check from pragma_integrity_check limit 1)`.as("verdict"),
      raw<number>`(select count(*) from classes)`.as("classes"),
      raw<number>`(select count(*) from sessions)`.as("sessions"),
    ])
    .executeTakeFirstOrThrow();
  if (verdict !== "ok") throw new Error(`the copy is damaged (${verdict}).`);
  return `${counted(classes, "class", "classes")} and ${counted(sessions, "session")}`;
}
