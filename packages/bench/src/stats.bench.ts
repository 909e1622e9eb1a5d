// `parlor stats` beside datamash's mean, pstdev and median, on seeded lists and on five shapes of table.
// datamash is given only the numbers, one a line, while Parlor finds them in the table.
//
// Each side is a whole process, timed by GNU time. They take five turns each, and the figure is the median
// ratio of CPU time. Parlor prints its whole text report, histogram included. Its mean, deviation and median
// must agree with datamash's to twelve digits, of the fourteen that datamash prints.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Summary } from "@parlor/core";
import type { Dice } from "@parlor/core/authoring";
import { seededRandom } from "@parlor/core/engine";
import { PARLOR, scratchFolder } from "@parlor/harness/commands";
import type { Figure } from "./measure.ts";
import { compareRuns, parlor, writePieces } from "./whole-process.ts";

interface Input {
  name: string;
  count: number;
  value: (dice: Dice) => string;
  /** For a table: its row for a value. */
  row?: (value: string, index: number) => string;
  targets: { ratio: number; megabytes: number };
}

const NAMES = ["Ada King", "Bo Li", "Cyrus de Vries", "Di Okafor", "Zoë Marsh", "Edmund Hall", "Flo Ito"];
const LIKE_LABELS = ["Max", "Low, Mei", "Ada King", "Low", "Max Weber", "Bo Li", "Zoë Marsh"];

const mark = (dice: Dice): string => (dice(0, 1000) / 10).toFixed(1);

function table(shape: string, row: (value: string, index: number) => string, value = mark): Input {
  return {
    name: `two million rows, ${shape}`,
    count: 2e6,
    value,
    row,
    targets: { ratio: 1, megabytes: 250 },
  };
}

const INPUTS: Input[] = [
  {
    name: "ten million integers",
    count: 1e7,
    value: (dice) => String(dice(1, 1e6)),
    targets: { ratio: 0.25, megabytes: 250 },
  },
  {
    name: "a million two-place decimals",
    count: 1e6,
    value: (dice) => (dice(0, 1e6) / 100).toFixed(2),
    targets: { ratio: 1, megabytes: 150 },
  },
  table("plain", (value, index) => `${NAMES[index % 7]},9B,${value}`),
  table("with ids", (value, index) => `s${index},9B,${value}`),
  table("with quoted names", (value, index) => `"${LIKE_LABELS[index % 7]}",9B,${value}`),
  table("with a unit before", (value, index) => `${NAMES[index % 7]},9B,£${value}`),
  table("with a unit after", (value, index) => `${NAMES[index % 7]},9B,${value} kg`),
  table(
    "a tenth blank",
    (value, index) => `${NAMES[index % 7]},9B,${value}`,
    (dice) => (dice(0, 9) === 0 ? "" : mark(dice)),
  ),
];

function checkAgreement(args: string[], peerOutput: string): void {
  const json = execFileSync(process.execPath, [PARLOR, ...args, "--json"], { encoding: "utf8" });
  const { mean, standardDeviation, median }: Summary = JSON.parse(json);
  const theirs = readFileSync(peerOutput, "utf8").split(/[\t,]/);

  for (const [index, ours] of [mean, standardDeviation, median].entries()) {
    const isClose = Math.abs(Number(ours) / Number(theirs[index]) - 1) < 1e-12;
    if (!isClose) throw new Error(`Parlor gives ${ours} where datamash gives ${theirs[index]}.`);
  }
}

export default async function stats(): Promise<Figure[]> {
  const folder = scratchFolder();
  const at = (name: string): string => join(folder.path, name);
  const figures: Figure[] = [];
  try {
    for (const { name, count, value, row, targets } of INPUTS) {
      function write(file: string, lines: number, line: (value: string, index: number) => string): string {
        const dice = seededRandom("bench")(name);
        return writePieces(at(file), lines, (index) => line(value(dice), index));
      }
      const bare = (text: string): string => text && `${text}\n`;
      const line = row
        ? (text: string, index: number) => `${index === 0 ? "name,set,exam\n" : ""}${row(text, index)}\n`
        : bare;

      const whole = write("whole", count, line);
      const peer = ["datamash", "mean", "1", "pstdev", "1", "median", "1"];
      const runs = {
        ours: { command: parlor("stats", whole), output: at("ours") },
        peer: { command: peer, input: write("bare", count, bare), output: at("peer") },
        tenth: { command: parlor("stats", write("tenth", count / 10, line)), output: at("rest") },
      };
      figures.push(...(await compareRuns(name, runs, targets)));
      checkAgreement(["stats", whole], at("peer"));
    }
    return figures;
  } finally {
    folder.remove();
  }
}
