import type { Dice } from "../../../authoring.ts";
import {
  aminoAcidOf,
  CODON_ROWS,
  CODONS,
  RNA_BASES,
  START_CODON,
  withUracil,
} from "../../../compute/dna/index.ts";
import { type Column, toColumns } from "../align.ts";
import { chain, nameOf, parseChain, STOP } from "./amino-acids.ts";
import { complemented, drawBases, piece } from "./bases.ts";
import type { QuestionRules, WrongAnswer } from "./rules.ts";

const STOP_CODONS = CODONS.filter((codon) => nameOf(codon) === STOP);
const SENSE_CODONS = CODONS.filter((codon) => nameOf(codon) !== STOP);

const CODON_TABLE = CODON_ROWS.map((row) =>
  row
    .map(
      (codon) =>
        `${codon} ${STOP_CODONS.includes(codon) ? `${STOP} ` : `${nameOf(codon)} ${aminoAcidOf(codon)}`}`,
    )
    .join("  ")
    .trimEnd(),
).join("\n");

export const translate = {
  number: 7,
  label: "Translate",
  points: 3,
  task: "From the first AUG, write each codon's amino acid, up to the stop codon",
  example: "CAUGCCUUAAGGC",
  noun: "mRNA",
  ends: ["5′", "3′"],
  unit: "amino acid",
  surplus: (given, expected) => aminoAcidsIn(given) - aminoAcidsIn(expected),
  keys: "",
  usesCodonTable: true,
  help: [" One-letter codes will do, as in ", { code: "MP" }, ".\n", { code: CODON_TABLE }],
  draw,
  isDrawn: (strand, length) =>
    new RegExp(`^[ACGU]{1,2}AUG[ACGU]{${3 * codonsFor(length) + 6}}$`).test(strand),
  shown: (strand) => strand,
  solve,
  parse: parseChain,
  misconceptions: {
    start_omitted: {
      fits: (_, given, expected) => `Met-${given}` === expected,
      description: "left out the Met for the start codon",
      lesson: "You began after the start codon. It is also the first codon to be translated.",
    },
    past_stop: {
      fits: (strand, given) => pastStop(strand).includes(given),
      description: "read on past the stop codon",
      lesson: "You read on past the stop codon, where the chain ends.",
    },
    wrong_frame: {
      fits: (strand, given) => readings(codonsIn(strand)).includes(given),
      description: "read from the first base, not from AUG",
      lesson:
        "You began at the first base, so every codon was out of frame. Find the first AUG, and count threes from there.",
    },
    anticodons: {
      fits: (strand, given) => fromAnticodons(strand).includes(given),
      description: "looked up the anticodons",
      lesson: "You looked up each codon's complement. The table lists the mRNA's own codons.",
    },
  },
  lineUp,
  explanation: ({ shown, expected }) =>
    expected === STOP
      ? [piece(shown), " is the stop codon"]
      : [piece(shown), " codes for ", { code: expected }],
  mark: (code) => ({ code }),
} satisfies QuestionRules;

function codonsFor(length: number): number {
  return Math.ceil(length / 3);
}

function codonsIn(bases: string): string[] {
  return bases.match(/.../g) ?? [];
}

function namesIn(answer: string): string[] {
  return answer === "" ? [] : answer.split("-");
}

function aminoAcidsIn(answer: string): number {
  return namesIn(answer).filter((name) => name !== STOP).length;
}

/** The codons from AUG on. The last two are the stop codon and the one after it. */
function inFrame(strand: string): string[] {
  return codonsIn(strand.slice(strand.indexOf(START_CODON)));
}

function solve(strand: string): string {
  return chain(inFrame(strand).slice(0, -2).map(nameOf));
}

/** What a student writes for some codons: up to the first stop, or else all of them, with or without the stops. */
function readings(codons: string[]): string[] {
  const names = codons.map(nameOf);
  const stop = names.indexOf(STOP);
  return [names.slice(0, stop < 0 ? undefined : stop + 1), names, names.filter((name) => name !== STOP)].map(
    chain,
  );
}

function pastStop(strand: string): string[] {
  return readings(inFrame(strand)).slice(1);
}

/** The stop codon's complement is no stop, so the student may end before it, after it, or at the strand's end. */
function fromAnticodons(strand: string): string[] {
  const anticodons = inFrame(strand).map((codon) => withUracil(complemented(codon.replaceAll("U", "T"))));
  return [-2, -1, undefined].flatMap((end) => readings(anticodons.slice(0, end)));
}

/** An mRNA on which each misconception gives wrong answers of its own, and none that a slip would also give. */
function draw(roll: Dice, length: number): string {
  const oneOf = (codons: string[]): string => codons[roll(0, codons.length - 1)] as string;
  for (;;) {
    const gene = [START_CODON, ...Array.from({ length: codonsFor(length) }, () => oneOf(SENSE_CODONS))];
    const extra = oneOf(SENSE_CODONS);
    const strand = drawBases(roll, roll(1, 2), RNA_BASES) + gene.join("") + oneOf(STOP_CODONS) + extra;

    const byStudent = [
      [solve(strand)],
      [chain(gene.slice(1).map(nameOf))],
      pastStop(strand),
      readings(codonsIn(strand)),
      fromAnticodons(strand),
    ];
    const answers = [STOP, ...byStudent.flatMap((own) => [...new Set(own)])];
    const hasRepeatAtEnd = gene[1] === START_CODON || nameOf(extra) === nameOf(gene.at(-1) as string);
    if (new Set(answers).size === answers.length && !hasRepeatAtEnd) return strand;
  }
}

/** A column for each codon, between the bases before the start and those after the stop. */
function lineUp({ shown, expected, given, diagnosis }: WrongAnswer): Column[] {
  const codons = inFrame(shown);
  const names = namesIn(given);
  const right = [...namesIn(expected), STOP];
  const unread = (bases = "", written = ""): Column => ({
    shown: bases,
    expected: "",
    given: written,
    isUnread: true,
  });

  const beyond = diagnosis === "past_stop" ? names.pop() : undefined;
  // A closing Stop need not be written, so an answer that was read from the right codons is shown with one.
  const isOffTrack = beyond !== undefined || diagnosis === "wrong_frame" || diagnosis === "anticodons";
  if (!isOffTrack && given !== STOP) names.push(STOP);
  return [
    unread(shown.slice(0, shown.indexOf(START_CODON))),
    ...toColumns({ shown: codons, expected: right, given: names }, diagnosis),
    unread(codons.at(-1), beyond),
  ];
}
