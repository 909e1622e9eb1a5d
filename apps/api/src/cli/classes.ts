import { newToken } from "@parlor/core/protocol";
import { quote } from "@parlor/core/text";
import { localUrl, privateLink, sharedUrls } from "../http/links.ts";
import { hashToken, normalCode } from "../http/secrets.ts";
import type { Settings } from "../settings.ts";
import { type ListedClass, listClasses } from "../store/class-list.ts";
import { findClass } from "../store/class-store.ts";
import { describeDatabase, withDatabase } from "../store/open.ts";
import { recordedAddress } from "../store/server-address.ts";
import { replaceToken } from "../store/token-requests.ts";

const HEADINGS = ["Code", "Students", "State", "Last used", "Kept until", "Title"];

/** Lists every class, most recently used first. `keepDays` is that of the server that started last, unless given. */
export async function showClasses(
  database: string,
  keepDays: number | undefined,
  json: boolean,
): Promise<string> {
  const classes = await withDatabase(database, async ({ sql }) =>
    listClasses(sql, keepDays ?? (await recordedAddress(sql))?.keepDays ?? 0),
  );
  if (json) return `${JSON.stringify(classes, null, 2)}\n`;
  if (classes.length === 0) return `There are no classes in ${describeDatabase(database)}.\n`;

  const lines = [HEADINGS, ...classes.map(cells)].map((row) => row.map((cell) => cell.padEnd(10)).join("  "));
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

/** Gives a class a new host's token, and returns the private link that holds it. */
export function relink(settings: Settings, isAddressGiven: boolean, typed: string): Promise<string> {
  const key = { code: normalCode(typed), token: newToken() };
  return withDatabase(settings.database, async (opened) => {
    const recorded = !isAddressGiven && (await recordedAddress(opened.sql));
    const { publicUrl, host, port } = recorded || settings;
    if (!(await findClass(opened.sql, key.code))) {
      throw new Error(`No class has the code ${quote(typed)}. To list them, run: parlor-server classes`);
    }
    await replaceToken(settings.database, opened, key.code, hashToken(key.token));

    // A browser lists its classes by address, and a teacher at this machine uses the local one.
    const bound = { address: host, port };
    const [local, shared] = [localUrl(bound), sharedUrls(bound)[0]];
    if (!publicUrl && shared !== local)
      process.stderr.write(`On another device, open ${privateLink(shared, key)}\n`);
    return `${privateLink(publicUrl ?? local, key)}\n`;
  });
}

function cells({ code, students, open, lastUsed, keptUntil, title }: ListedClass): string[] {
  // The Swedish locale formats a local date as 2026-03-31.
  const day = new Date(lastUsed).toLocaleDateString("sv");
  return [code, String(students), open ? "open" : "closed", day, keptUntil ?? "no limit", title ?? ""];
}
