import { writeFile } from "node:fs/promises";
import {
  BUILT_IN_WORLD,
  checkWorld,
  parseWorld,
  STARTER_WORLD,
  toMermaid,
} from "@parlor/core/programs/castle/authoring";
import { CommandError, EXIT, fileError } from "../../failure.ts";
import { readTypedFile } from "../../files/text-file.ts";
import { note, printJson } from "../../terminal.ts";
import { formatReport } from "./report.ts";

export async function newWorld(file = "-"): Promise<void> {
  if (file === "-") {
    process.stdout.write(STARTER_WORLD);
    return;
  }

  try {
    await writeFile(file, STARTER_WORLD, { flag: "wx" });
  } catch (error) {
    throw fileError("write", file, error);
  }
  note(`Wrote ${file}.`);
}

export async function check(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const { name, text } = await read(file);
  const report = checkWorld(text);

  if (json) printJson(report);
  else process.stdout.write(formatReport(name, report));
  if (!report.ok) process.exitCode = EXIT.failure;
}

export async function map(file: string | undefined): Promise<void> {
  const { name, text } = await read(file);
  const world = parseWorld(text);
  if (!world.ok) throw new CommandError(`${name}: ${world.error.message}`);
  process.stdout.write(toMermaid(world.value));
}

async function read(file: string | undefined): Promise<{ name: string; text: string }> {
  if (file === undefined) return { name: "The built-in castle", text: BUILT_IN_WORLD };
  return { name: file === "-" ? "stdin" : file, text: await readTypedFile(file) };
}
