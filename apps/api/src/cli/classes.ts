import { newToken } from "@parlor/core/protocol";
import { quote } from "@parlor/core/text";
import { privateLink, sharedUrls } from "../http/links.ts";
import { hashToken, normalCode } from "../http/secrets.ts";
import { type ListedClass, listClasses, replaceToken } from "../store/class-list.ts";
import { describeDatabase, withDatabase } from "../store/open.ts";
import { recordedAddress } from "../store/server-address.ts";
import type { Settings } from "./settings.ts";

const HEADINGS = ["Code", "Students", "State", "Last used", "Title"];

/** Lists every class, most recently used first. */
export async function showClasses(database: string, { json }: { json?: boolean }): Promise<string> {
  const classes = await withDatabase(database, ({ sql }) => listClasses(sql));
  if (json) return `${JSON.stringify(classes, null, 2)}\n`;
  if (classes.length === 0) return `There are no classes in ${describeDatabase(database)}.\n`;

  const rows = [HEADINGS, ...classes.map(cells)];
  return rows
    .map(
      (row) =>
        `${row
          .map((cell) => cell.padEnd(10))
          .join("  ")
          .trimEnd()}\n`,
    )
    .join("");
}

/** Gives a class a new host's token, and returns the private link that holds it. */
export function relink(settings: Settings, isAddressGiven: boolean, typed: string): Promise<string> {
  const key = { code: normalCode(typed), token: newToken() };
  return withDatabase(settings.database, async (opened) => {
    const recorded = !isAddressGiven && (await recordedAddress(opened.sql));
    const { publicUrl, host, port } = recorded || settings;
    if (!(await replaceToken(opened, key.code, hashToken(key.token)))) {
      throw new Error(`No class has the code ${quote(typed)}. To list them, run: parlor-server classes`);
    }
    return `${privateLink(publicUrl ?? sharedUrls({ address: host, port })[0], key)}\n`;
  });
}

function cells({ code, students, open, lastUsed, title }: ListedClass): string[] {
  // The Swedish locale formats a local date as 2026-03-31.
  const day = new Date(lastUsed).toLocaleDateString("sv");
  return [code, String(students), open ? "open" : "closed", day, title ?? ""];
}
