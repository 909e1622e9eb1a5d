import type { Catalog, ParlorCommand } from "../catalog.ts";

export function addAuthorCommands(parlor: ParlorCommand, catalog: Catalog): void {
  parlor
    .command("new")
    .description("write a small working game, and its test, to start from")
    .argument("<name>", "the files are NAME.mjs and NAME.test.mjs")
    .examples(["parlor new dig", "then: parlor play dig.mjs"])
    .action(async (name: string) => (await import("./new.ts")).newProgram(catalog, name));

  parlor
    .command("publish")
    .description("make a game or a castle into one web page that needs no server")
    .argument("<file...>", "a program's .mjs file, or a castle's world file")
    .requiredOption("--output <path>", "the page to write, or a folder for several")
    .examples(
      ["parlor publish dig.mjs --output dig.html", "open it, or put it on any host"],
      ["parlor publish class/*.mjs --output site", "a page for each, and an index"],
    )
    .action(async (files: string[], { output }) =>
      (await import("./publish.ts")).publish(catalog, files, output),
    );
}
