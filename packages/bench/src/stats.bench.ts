// `parlor stats` beside datamash's mean, pstdev and median, on seeded lists and on one column of seeded tables.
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
  line: (dice: Dice, index: number) => string;
  isTable?: boolean;
  targets: { ratio: number; megabytes: number };
}

const NAMES = ["Ada King", "Bo Li", "Cyrus de Vries", "Di Okafor", "Zoë Marsh", "Edmund Hall", "Flo Ito"];

function pupil(dice: Dice, index: number, quote: string): string {
  if (index === 0) return "id,name,set,born,exam,project";
  const name = `${quote}${NAMES[dice(0, NAMES.length - 1)]}${quote}`;
  const born = `20${dice(10, 19)}-0${dice(1, 9)}-${dice(10, 28)}`;
  return [index, name, `${dice(7, 13)}B`, born, (dice(0, 1000) / 10).toFixed(1), dice(0, 50)].join(",");
}

const INPUTS: Input[] = [
  {
    name: "ten million integers",
    count: 1e7,
    line: (dice) => String(dice(1, 1e6)),
    targets: { ratio: 0.25, megabytes: 250 },
  },
  {
    name: "a million two-place decimals",
    count: 1e6,
    line: (dice) => (dice(0, 1e6) / 100).toFixed(2),
    targets: { ratio: 1, megabytes: 150 },
  },
  ...["", '"'].map((quote) => ({
    name: `two million rows${quote && " with quoted names"}`,
    count: 2e6,
    line: (dice: Dice, index: number) => pupil(dice, index, quote),
    isTable: true,
    targets: { ratio: 1, megabytes: 250 },
  })),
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
    for (const { name, count, line, isTable, targets } of INPUTS) {
      const dice = seededRandom("bench")(name);
      const write = (file: string, lines: number): string =>
        writePieces(at(file), lines, (index) => `${line(dice, index)}\n`);
      const ours = (file: string): string[] => ["stats", file, ...(isTable ? ["--column", "exam"] : [])];
      const [flags, column] = isTable ? [["-t,", "--header-in"], "exam"] : [[], "1"];
      const peer = ["datamash", ...flags, "mean", column, "pstdev", column, "median", column];

      const whole = write("whole", count);
      const runs = {
        ours: { command: parlor(...ours(whole)), output: at("ours") },
        peer: { command: peer, input: whole, output: at("peer") },
        tenth: { command: parlor(...ours(write("tenth", count / 10))), output: at("rest") },
      };
      figures.push(...(await compareRuns(name, runs, targets)));
      checkAgreement(ours(whole), at("peer"));
    }
    return figures;
  } finally {
    folder.remove();
  }
}
