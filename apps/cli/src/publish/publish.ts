import { mkdir, readFile, stat } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import { fillPage, GENERATOR, indexPage } from "@parlor/core/publish";
import { counted } from "@parlor/core/text";
import type { Catalog } from "../catalog.ts";
import { CommandError, EXIT, fileError } from "../failure.ts";
import { withDestination } from "../files/destination.ts";
import { note, printError } from "../terminal.ts";
import { ownFile } from "./installation.ts";
import { readProgram } from "./read-program.ts";

export async function publish(catalog: Catalog, files: string[], output: string): Promise<void> {
  const existing = await stat(output).catch(() => undefined);
  const isFolder = files.length > 1 || /[/\\]$/.test(output) || existing?.isDirectory();
  if (isFolder)
    return publishAll(
      catalog,
      files.filter((file) => !/\.test\.m?js$/.test(file)),
      output,
    );

  // A forgotten name, as in `--output *.mjs`, would otherwise replace a game.
  if (!/\.html?$/i.test(output) && existing?.isFile() && existing.size > 0)
    throw new CommandError(
      `${output} exists, and is not a web page. Choose a name that ends in .html.`,
      EXIT.usage,
    );
  await write(output, (await pageFor(catalog, files[0] as string)).html);
  if (output !== "-") note(`Wrote ${output}.`);
}

async function publishAll(catalog: Catalog, files: string[], folder: string): Promise<void> {
  const index = join(folder, "index.html");
  if (!(await readFile(index, "utf8").catch(() => GENERATOR)).includes(GENERATOR))
    throw new CommandError(
      `${index} was not made by Parlor, and would be replaced. Choose another folder.`,
      EXIT.usage,
    );
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw fileError("write", folder, error);
  });
  const pages: Parameters<typeof indexPage>[0][number][] = [];
  // In lower case, as some file systems ignore case.
  const taken = new Set(["index.html"]);
  for (const file of files) {
    const { name } = parse(file);
    let page = `${name}.html`;
    for (let copy = 2; taken.has(page.toLowerCase()); copy++) page = `${name}-${copy}.html`;
    taken.add(page.toLowerCase());

    try {
      const { title, html } = await pageFor(catalog, file);
      await write(join(folder, page), html);
      const hasNamesake = files.some((other) => other !== file && basename(other) === basename(file));
      pages.push({
        title,
        page,
        file: hasNamesake ? join(basename(parse(file).dir), basename(file)) : basename(file),
      });
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      printError(error.message);
      process.exitCode = EXIT.failure;
    }
  }
  await write(index, indexPage(pages));
  const skipped =
    pages.length < files.length ? ` Skipped ${counted(files.length - pages.length, "file")}.` : "";
  note(`Wrote ${counted(pages.length, "page")} and ${index}.${skipped}`);
}

async function pageFor({ extensions }: Catalog, file: string): Promise<{ title: string; html: string }> {
  // A file that is not a script is for the built-in program that has files to publish.
  const builtIn = /\.[cm]?[jt]s$/i.test(file)
    ? undefined
    : [...extensions].find(([, each]) => each.publication);
  const template = builtIn?.[0] ?? "program";
  const publication = await (builtIn?.[1].publication ?? readProgram)(file);
  const path = ownFile(`apps/web/dist/publish/${template}.html`);
  const text = await readFile(path, "utf8").catch(() => {
    throw new Error("The web app is not built. Run: npm run build");
  });
  return { title: publication.title, html: fillPage(text, publication) };
}

function write(path: string, html: string): Promise<void> {
  return withDestination(path, (send) => send(Buffer.from(html)));
}
