import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { PROGRAM_ID } from "@parlor/core/outside";
import { quote } from "@parlor/core/text";
import type { Catalog } from "../catalog.ts";
import { commandLine } from "../command-line.ts";
import { CommandError, EXIT, fileError } from "../failure.ts";
import { note } from "../terminal.ts";
import { ownFile } from "./installation.ts";

export function newProgram({ programs }: Catalog, given: string): void {
  const path = given.replace(/\.mjs$/, "");
  const name = basename(path);
  const id = name.toLowerCase().replace(/[\s_]+/g, "-");
  if (!PROGRAM_ID.test(id))
    throw new CommandError(
      `${quote(name)} cannot name a game. Use up to 40 letters, digits and hyphens, from a letter.`,
      EXIT.usage,
    );
  if (programs.find(id)) throw new CommandError(`Parlor has its own ${id}. Choose another name.`, EXIT.usage);

  const title = name.replace(/[\s_-]+/g, " ").replace(/^./, (initial) => initial.toUpperCase());
  const [game, test] = [`${path}.mjs`, `${path}.test.mjs`];
  const files = {
    [game]: readFileSync(ownFile("examples/dig.mjs"), "utf8")
      .replace('id: "dig"', `id: "${id}"`)
      .replace('title: "Dig"', `title: "${title}"`),
    [test]: `import { test } from "node:test";
import { conformance } from "parlor/testing";
import game from "./${encodeURIComponent(name)}.mjs";

for (const { name, run } of conformance(game)) test(name, run);
`,
  };

  const existing = Object.keys(files).find((file) => existsSync(file));
  if (existing) throw new CommandError(`${existing} already exists, so nothing was written.`);
  for (const [file, text] of Object.entries(files)) {
    try {
      writeFileSync(file, text, { flag: "wx" });
    } catch (error) {
      throw fileError("write", file, error);
    }
  }

  note(`Wrote ${game} and ${test}.

Play it:     ${commandLine(["parlor", "play", game])}
Publish it:  ${commandLine(["parlor", "publish", game, "--output", `${path}.html`])}

To test it, install Parlor in this folder first:
  npm init --yes
  ${commandLine(["npm", "install", "--ignore-scripts", ownFile("").slice(0, -1)])}
  ${commandLine(["node", "--test", test])}`);
}
