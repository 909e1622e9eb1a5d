// `parlor stats` beside `datamash mean 1 pstdev 1 median 1`, on seeded lists of one value a line.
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

const PEER = ["datamash", "mean", "1", "pstdev", "1", "median", "1"];

const LISTS = [
  {
    name: "ten million integers",
    count: 1e7,
    value: (dice: Dice) => String(dice(1, 1e6)),
    targets: { ratio: 0.25, megabytes: 250 },
  },
  {
    name: "a million two-place decimals",
    count: 1e6,
    value: (dice: Dice) => (dice(0, 1e6) / 100).toFixed(2),
    targets: { ratio: 1, megabytes: 150 },
  },
];

function checkAgreement(list: string, peerOutput: string): void {
  const json = execFileSync(process.execPath, [PARLOR, "stats", list, "--json"], { encoding: "utf8" });
  const { mean, standardDeviation, median }: Summary = JSON.parse(json);
  const theirs = readFileSync(peerOutput, "utf8").split("\t");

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
    for (const { name, count, value, targets } of LISTS) {
      const dice = seededRandom("bench")(name);
      const line = (): string => `${value(dice)}\n`;
      const whole = writePieces(at("whole"), count, line);
      const runs = {
        ours: { command: parlor("stats", whole), output: at("ours") },
        peer: { command: PEER, input: whole, output: at("peer") },
        tenth: { command: parlor("stats", writePieces(at("tenth"), count / 10, line)), output: at("rest") },
      };
      figures.push(...(await compareRuns(name, runs, targets)));
      checkAgreement(whole, at("peer"));
    }
    return figures;
  } finally {
    folder.remove();
  }
}
