import type { Dice } from "../../../authoring.ts";
import { aminoAcidName, RNA_BASES, START_CODON, withUracil } from "../../../compute/dna/index.ts";
import { type Column, isWrong, toColumns } from "../align.ts";
import { chain, parseChain, STOP } from "./amino-acids.ts";
import { complemented, drawBases, piece, reversed, withBases } from "./bases.ts";
import { CODON_TABLE, codonsFor, codonsIn, drawOne, SENSE_CODONS, STOP_CODONS } from "./codons.ts";
import type { QuestionRules, WrongAnswer } from "./rules.ts";

export const translate = {
  number: 7,
  label: "Translate",
  points: 3,
  task: withBases`From the first ${START_CODON}, write each codon's amino acid, up to the stop codon`,
  example: "CAUGCCUUAAGGC",
  ask: "Translate this mRNA",
  ends: ["5′", "3′"],
  unit: "amino acid",
  surplus: (given, expected) => aminoAcidsIn(given) - aminoAcidsIn(expected),
  keys: "",
  usesCodonTable: true,
  help: [" Full names will do, or one-letter codes, as in ", { code: "MP" }, ".\n", { code: CODON_TABLE }],
  draw,
  isDrawn: (strand, length) =>
    new RegExp(`^[ACGU]{1,2}AUG[ACGU]{${3 * codonsFor(length) + 6}}$`).test(strand),
  shown: (strand) => strand,
  solve,
  parse: parseChain,
  misconceptions: {
    start_omitted: {
      answers: (strand) => [chain(namesIn(solve(strand)).slice(1))],
      description: "left out the start codon's amino acid",
      lesson: "You began after the start codon. It is also the first codon to be translated.",
    },
    past_stop: {
      answers: pastStop,
      description: "read on past the stop codon",
      lesson: "You read on past the stop codon, where the chain ends.",
    },
    wrong_frame: {
      answers: (strand) => readings(codonsIn(strand)),
      description: "read from the first base, not from the start codon",
      lesson: withBases`You began at the first base, so every codon was out of frame. Find the first ${START_CODON}, and count threes from there.`,
    },
    anticodons: {
      answers: (strand) => [
        ...fromAnticodons(strand),
        ...withoutSlips(strand, fromAnticodons(strand, START_CODON)),
      ],
      description: "looked up the anticodons",
      lesson: "You looked up each codon's complement. The table lists the mRNA's own codons.",
    },
    read_backwards: {
      answers: (strand) => withoutSlips(strand, fromLastBase(strand)),
      description: "translated from the 3′ end",
      lesson: "You read from the 3′ end. A ribosome reads an mRNA from 5′ to 3′.",
    },
  },
  lineUp,
  explanation: ({ shown, expected }) =>
    expected === STOP
      ? [piece(shown), " is the stop codon"]
      : [piece(shown), " codes for ", { code: expected }],
  mark: (code) => ({ code }),
} satisfies QuestionRules;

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
  return chain(inFrame(strand).slice(0, -2).map(aminoAcidName));
}

/** What a student writes for some codons: up to the first stop, or else all of them, with or without the stops. */
function readings(codons: string[]): string[] {
  const names = codons.map(aminoAcidName);
  const stop = names.indexOf(STOP);
  return [names.slice(0, stop < 0 ? undefined : stop + 1), names, names.filter((name) => name !== STOP)].map(
    chain,
  );
}

function pastStop(strand: string): string[] {
  return readings(inFrame(strand)).slice(1);
}

/**
 * The stop codon's complement is no stop, so the student may end before it, after it, or at the strand's end.
 * One who knows how every protein starts looks up `first` as it stands.
 */
function fromAnticodons(strand: string, first?: string): string[] {
  const anticodons = inFrame(strand).map((codon) => withUracil(complemented(codon.replaceAll("U", "T"))));
  if (first) anticodons[0] = first;
  return [-2, -1, undefined].flatMap((end) => readings(anticodons.slice(0, end)));
}

/** Leaves out the answers that one changed, added or dropped amino acid would also give. */
function withoutSlips(strand: string, answers: string[]): string[] {
  const expected = namesIn(solve(strand));
  return answers.filter(
    (given) => toColumns({ shown: [], expected, given: namesIn(given) }, null).filter(isWrong).length !== 1,
  );
}

/** The bases are read backwards, from the end or from an AUG that then shows, or whole codons are. */
function fromLastBase(strand: string): string[] {
  const backwards = reversed(strand);
  const codons = inFrame(strand).reverse();
  const fromStart = backwards.includes(START_CODON) ? [inFrame(backwards)] : [];
  return [codonsIn(backwards), ...fromStart, codons, codons.slice(2)].flatMap(readings);
}

/**
 * An mRNA on which the commonest misconceptions give wrong answers of their own, and none that a slip would also
 * give. Stored hand-ins are replayed from their seeds, so what this draws must never change.
 */
function draw(roll: Dice, length: number): string {
  const oneOf = (codons: string[]): string => drawOne(roll, codons);
  for (;;) {
    const gene = [START_CODON, ...Array.from({ length: codonsFor(length) }, () => oneOf(SENSE_CODONS))];
    const extra = oneOf(SENSE_CODONS);
    const strand = drawBases(roll, roll(1, 2), RNA_BASES) + gene.join("") + oneOf(STOP_CODONS) + extra;

    const byStudent = [
      [solve(strand)],
      [chain(gene.slice(1).map(aminoAcidName))],
      pastStop(strand),
      readings(codonsIn(strand)),
      fromAnticodons(strand),
    ];
    const answers = [STOP, ...byStudent.flatMap((own) => [...new Set(own)])];
    const hasRepeatAtEnd =
      gene[1] === START_CODON || aminoAcidName(extra) === aminoAcidName(gene.at(-1) as string);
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
  const isOffTrack = ["past_stop", "wrong_frame", "anticodons", "read_backwards"].includes(diagnosis ?? "");
  if (!isOffTrack && given !== STOP) names.push(STOP);
  return [
    unread(shown.slice(0, shown.indexOf(START_CODON))),
    ...toColumns({ shown: codons, expected: right, given: names }, diagnosis),
    unread(codons.at(-1), beyond),
  ];
}
