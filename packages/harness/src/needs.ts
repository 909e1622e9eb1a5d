import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, it } from "vitest";

/** Something that tests need from the machine: where it is, if it is there, and how to get it. */
export interface Need {
  name: string;
  path: string | undefined;
  install: string;
}

export function findOnPath(...commands: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

export const corpus: Need = {
  name: "The public test data",
  path: process.env.PARLOR_CORPUS,
  install: "set PARLOR_CORPUS to its folder",
};

/** A suite that is skipped, saying what to install, when something is missing. In CI that is a failure. */
export function describeWith(needs: Need[], title: string, suite: () => void): void {
  const missing = needs.find((need) => need.path === undefined);
  if (!missing) return void describe(title, suite);

  const reason = `${missing.name} is missing: ${missing.install}`;
  it(title, (test) => {
    if (process.env.CI === "true" && missing !== corpus) throw new Error(reason);
    console.warn(`Skipped "${title}". ${reason}`);
    test.skip(reason);
  });
}
