// `parlor dna revcomp` beside `seqtk seq -r`, on 250 MB each of seeded FASTA and FASTQ.
//
// The FASTA has ten records wrapped at 60, and the FASTQ reads of 150 bases. Each side is a whole process
// that reads a file and writes its standard output to another, timed by GNU time. They take 21 turns each,
// and the figure is the median ratio of CPU time. Parlor keeps the wrapping, while seqtk is spared it. One more
// run, which is not timed, has seqtk wrap too: the two must then have written the same bytes.
import { join } from "node:path";
import { type Dice, seededRandom } from "@parlor/core/engine";
import { scratchFolder } from "@parlor/harness/commands";
import type { Figure } from "./measure.ts";
import { compareRuns, digest, measure, parlor, writePieces } from "./whole-process.ts";

/** Reading and writing are a third of the time on each side, and vary widely from run to run. */
const ROUNDS = 21;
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

const FORMATS = [
  {
    name: "FASTA",
    write: writeFasta,
    flags: ["-l", String(WIDTH)],
    megabytes: (2 * BYTES) / RECORDS / 1e6 + 100,
  },
  { name: "FASTQ", write: writeFastq, flags: [], megabytes: 100 },
];

export default async function dna(): Promise<Figure[]> {
  const folder = scratchFolder();
  const at = (name: string): string => join(folder.path, name);
  const figures: Figure[] = [];
  try {
    for (const { name, write, flags, megabytes } of FORMATS) {
      const whole = write(at("whole"), BYTES);
      const runs = {
        ours: { command: parlor("dna", "revcomp", "--file", whole), output: at("ours") },
        peer: { command: ["seqtk", "seq", "-r", whole], output: at("peer") },
        tenth: {
          command: parlor("dna", "revcomp", "--file", write(at("tenth"), BYTES / 10)),
          output: at("rest"),
        },
      };
      figures.push(...(await compareRuns(name, runs, { ratio: 0.8, megabytes }, ROUNDS)));

      measure({ command: ["seqtk", "seq", "-r", ...flags, whole], output: at("peer") });
      if ((await digest(at("ours"))) !== (await digest(at("peer"))))
        throw new Error(`The ${name} outputs differ.`);
    }
    return figures;
  } finally {
    folder.remove();
  }
}
