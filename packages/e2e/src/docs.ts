import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "@parlor/harness/commands";
import { onTestFinished } from "vitest";

/** A page's blocks of code in one language. */
export function examplesIn(page: string, language: string): string[] {
  const text = readFileSync(join(ROOT, "docs", page), "utf8");
  return Array.from(
    text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")),
    ([, code = ""]) => code,
  );
}

/** A folder in which `parlor` is this checkout. It is deleted when the test ends. */
export function linkedProject(): string {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  mkdirSync(join(path, "node_modules"));
  symlinkSync(ROOT, join(path, "node_modules/parlor"), "junction");
  return path;
}
