import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { closeSync, createReadStream, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { PARLOR, scratchFolder } from "@parlor/harness/commands";
import { type Figure, interleave, median } from "./measure.ts";

const ROUNDS = 5;

/** A command, the file that is its standard input if any, and the file that takes its standard output. */
export interface Run {
  command: string[];
  input?: string;
  output: string;
}

export function parlor(...args: string[]): string[] {
  return [process.execPath, PARLOR, ...args];
}

/** A whole process's CPU time, user and system on every thread, and its peak resident memory. */
export function measure({ command, input, output }: Run): { seconds: number; megabytes: number } {
  const folder = scratchFolder();
  const report = join(folder.path, "time");
  const stdin = input === undefined ? "ignore" : openSync(input, "r");
  const stdout = openSync(output, "w");
  try {
    execFileSync("time", ["-f", "%U %S %M", "-o", report, ...command], { stdio: [stdin, stdout, "pipe"] });
    const [user = 0, system = 0, kibibytes = 0] = readFileSync(report, "utf8").split(" ").map(Number);
    return { seconds: user + system, megabytes: (kibibytes * 1024) / 1e6 };
  } catch (cause) {
    const needs = "sudo apt-get install time seqtk datamash";
    throw new Error(`Could not time ${command.join(" ")}. The benchmarks need: ${needs}`, { cause });
  } finally {
    if (stdin !== "ignore") closeSync(stdin);
    closeSync(stdout);
    folder.remove();
  }
}

/** Our CPU time over the peer's, our peak memory, and our CPU time over that for a tenth of the input. */
export async function compareRuns(
  what: string,
  runs: { ours: Run; peer: Run; tenth: Run },
  targets: { ratio: number; megabytes: number },
  rounds: number = ROUNDS,
): Promise<Figure[]> {
  let peak = 0;
  const { ratio, ours, peer } = await interleave(
    rounds,
    () => {
      const { seconds, megabytes } = measure(runs.ours);
      peak = Math.max(peak, megabytes);
      return seconds;
    },
    () => measure(runs.peer).seconds,
  );
  const tenth = median(Array.from({ length: ROUNDS }, () => measure(runs.tenth).seconds));

  const detail = `${ours.toFixed(2)} s against ${peer.toFixed(2)} s`;
  return [
    {
      what: `${what}, CPU time over ${runs.peer.command[0]}'s`,
      value: ratio,
      unit: "×",
      atMost: targets.ratio,
      detail,
    },
    { what: `${what}, peak memory`, value: peak, unit: " MB", atMost: targets.megabytes },
    { what: `${what}, CPU time over a tenth's`, value: ours / tenth, unit: "×", atMost: 12 },
  ];
}

/** Writes a file of `count` pieces. */
export function writePieces(path: string, count: number, piece: (index: number) => string): string {
  const file = openSync(path, "w");
  let text = "";
  for (let index = 0; index < count; index++) {
    text += piece(index);
    if (text.length < 1e6 && index < count - 1) continue;

    writeSync(file, text);
    text = "";
  }
  closeSync(file);
  return path;
}

export async function digest(path: string): Promise<string> {
  const hash = createHash("sha1");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}
