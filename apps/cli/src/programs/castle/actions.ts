import { realpath, writeFile } from "node:fs/promises";
import {
  BUILT_IN_CASTLES,
  builtInWorld,
  checkWorld,
  parseWorld,
  STARTER_WORLD,
  toMermaid,
  type World,
} from "@parlor/core/programs/castle/authoring";
import type { Publication } from "@parlor/core/publish";
import { listed, quote } from "@parlor/core/text";
import { type Encoding, WINDOWS_1252_NOTE } from "@parlor/core/text/decode";
import { CommandError, EXIT, fileError } from "../../failure.ts";
import { withDestination } from "../../files/destination.ts";
import { readTypedFile } from "../../files/text-file.ts";
import { siteOf } from "../../site.ts";
import { note, printJson } from "../../terminal.ts";
import { linkedWorld } from "./link.ts";
import { formatProblems, formatReport, formatTable, type NamedReport } from "./report.ts";

interface CastleFlags {
  castle?: string;
  json?: boolean;
  strict?: boolean;
  output?: string;
  server: string;
}

interface Source {
  name: string;
  text: string;
  encoding?: Encoding;
}

export async function newWorld({ output: path = "-" }: CastleFlags): Promise<void> {
  if (path === "-") return void process.stdout.write(STARTER_WORLD);

  try {
    await writeFile(path, STARTER_WORLD, { flag: "wx" });
  } catch (error) {
    throw fileError("write", path, error);
  }
  note(`Wrote ${path}.`);
}

export async function check(files: string[], flags: CastleFlags): Promise<void> {
  const isBatch = files.length > 1;
  const reports: NamedReport[] = [];
  for (const file of files.length > 0 ? files : [undefined]) {
    const report = await checkOne(file, flags).catch((error) => {
      if (!isBatch || !(error instanceof CommandError) || error.exitCode === EXIT.usage) throw error;
      const problem = {
        severity: "error",
        code: "unreadable_file",
        line: 1,
        message: error.message,
      } as const;
      return { file: file as string, ok: false, problems: [problem], endings: [], title: null, rooms: null };
    });
    reports.push(report);
    if (flags.json) printJson(report);
    else if (!isBatch) process.stdout.write(formatReport(report.file, report));
    else if (report.problems.length > 0) process.stdout.write(`${formatProblems(report.file, report)}\n`);
    if (!report.ok || (flags.strict && report.problems.length > 0)) process.exitCode = EXIT.failure;
  }
  if (isBatch && !flags.json) process.stdout.write(formatTable(reports));
}

async function checkOne(file: string | undefined, flags: CastleFlags): Promise<NamedReport> {
  const { name, text, encoding } = await read(file, flags);
  return { file: name, ...checkWorld(text, encoding) };
}

export async function map(file: string | undefined, flags: CastleFlags): Promise<void> {
  const { output = "-" } = flags;
  const drawn = toMermaid(worldIn(await read(file, flags)));

  const [from, to] = await Promise.all(
    [file, output].map((path) => realpath(path ?? "").catch(() => undefined)),
  );
  if (from && from === to)
    throw new CommandError(`${output} is the world itself. Choose another name.`, EXIT.usage);

  await withDestination(output, (write) => write(Buffer.from(drawn.chart)));
  if (drawn.note) note(drawn.note);
}

export async function link(file: string, flags: CastleFlags): Promise<void> {
  const site = siteOf(flags.server);
  const source = await read(file, flags);
  worldIn(source);

  const { worldLink } = await import("@parlor/core/programs/castle/link");
  const made = worldLink(source.text, site);
  process.stdout.write(`${made.link}\n`);
  if (source.encoding === "windows-1252") note(WINDOWS_1252_NOTE);
  if (made.note) note(made.note);
}

export async function publication(file: string): Promise<Publication> {
  const source = await read(file, {});
  const { title } = worldIn(source);
  if (source.encoding === "windows-1252") note(WINDOWS_1252_NOTE);
  return { title, options: { world: source.text } };
}

function worldIn({ name, text }: Source): World {
  const world = parseWorld(text);
  if (!world.ok) throw new CommandError(`${name}: ${world.error.message}`);
  return world.value;
}

async function read(file: string | undefined, { castle }: Partial<CastleFlags>): Promise<Source> {
  if (file === undefined) return builtIn(castle);
  if (castle !== undefined) throw new CommandError("Give a file or --castle, not both.", EXIT.usage);

  const linked = await linkedWorld(file);
  if (linked !== undefined) return { name: "link", text: linked };
  return { name: file === "-" ? "stdin" : file, ...(await readTypedFile(file)) };
}

function builtIn(wanted: string = BUILT_IN_CASTLES[0].name): Source {
  const found = BUILT_IN_CASTLES.find(({ name }) => name === wanted.toLowerCase());
  if (found) return { name: found.label, text: builtInWorld(found.name) };

  const names = BUILT_IN_CASTLES.map(({ name }) => name);
  throw new CommandError(
    `There is no built-in castle ${quote(wanted)}. Choose ${listed(names, "or")}.`,
    EXIT.usage,
  );
}
