// `parlor dna revcomp` beside `seqtk seq -r`, on 250 MB each of seeded FASTA and FASTQ, and 100 MB of FASTQ gzipped.
//
// The FASTA has ten records wrapped at 60, and both sides keep that width. The FASTQ has reads of 150 bases.
// Each side is a whole process that reads a file and sends its output to /dev/null, timed by GNU time. They
// take eleven turns each, and the figure is the median ratio of CPU time. In one more run, which is not timed,
// both write files, and these must hold the same bytes.
import { readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Dice } from "@parlor/core/authoring";
import { seededRandom } from "@parlor/core/engine";
import { scratchFolder } from "@parlor/harness/commands";
import type { Figure } from "./measure.ts";
import { compareRuns, digest, measure, parlor, writePieces } from "./whole-process.ts";

const ROUNDS = 11;
const BYTES = 250e6;
const RECORDS = 10;
const WIDTH = 60;
const READ = 150;
const POOL = 1e6;

/** Gives random stretches of one long random text, which is far quicker than rolling every letter. */
function stretches(dice: Dice, letters: string, length: number): () => string {
  const pool = Array.from({ length: POOL }, () => letters.charAt(dice(0, letters.length - 1))).join("");
  return () => {
    const start = dice(0, POOL - length);
    return pool.slice(start, start + length);
  };
}

function writeFasta(path: string, bytes: number): string {
  const bases = stretches(seededRandom("bench")("fasta"), "ACGTacgtN", WIDTH);
  const lines = Math.round(bytes / RECORDS / (WIDTH + 1));
  return writePieces(
    path,
    RECORDS * lines,
    (index) => `${index % lines ? "" : `>chr${index / lines}\n`}${bases()}\n`,
  );
}

function writeFastq(path: string, bytes: number): string {
  const dice = seededRandom("bench")("fastq");
  const bases = stretches(dice, "ACGT", READ);
  const qualities = stretches(dice, "#+,5:<?@ABCDEFGHI", READ);
  const read = (index: number): string => `@run7.${1e6 + index} lane=1\n${bases()}\n+\n${qualities()}\n`;
  return writePieces(path, Math.round(bytes / read(0).length), read);
}

function writeGzippedFastq(path: string, bytes: number): string {
  writeFileSync(path, gzipSync(readFileSync(writeFastq(path, bytes))));
  return path;
}

const FORMATS = [
  { name: "FASTA", write: writeFasta, bytes: BYTES, width: WIDTH, ratio: 0.5, megabytes: 150 },
  { name: "FASTQ", write: writeFastq, bytes: BYTES, width: 0, ratio: 0.5, megabytes: 100 },
  { name: "gzipped FASTQ", write: writeGzippedFastq, bytes: 100e6, width: 0, ratio: 1, megabytes: 150 },
];

export default async function dna(): Promise<Figure[]> {
  const folder = scratchFolder();
  const at = (name: string): string => join(folder.path, name);
  const revcomp = (file: string): string[] => parlor("dna", "revcomp", "--file", file);
  const figures: Figure[] = [];
  try {
    for (const { name, write, bytes, width, ...targets } of FORMATS) {
      const whole = write(at("whole"), bytes);
      const runs = {
        ours: { command: revcomp(whole), output: devNull },
        peer: { command: ["seqtk", "seq", "-r", "-l", String(width), whole], output: devNull },
        tenth: { command: revcomp(write(at("tenth"), bytes / 10)), output: devNull },
      };
      figures.push(...(await compareRuns(name, runs, targets, ROUNDS)));

      measure({ ...runs.ours, output: at("ours") });
      measure({ ...runs.peer, output: at("peer") });
      if ((await digest(at("ours"))) !== (await digest(at("peer"))))
        throw new Error(`The ${name} outputs differ.`);
    }
    return figures;
  } finally {
    folder.remove();
  }
}
