import { type Dice, fail, listed, ok, type Part, quote } from "../../../authoring.ts";
import { aminoAcidName, RNA_BASES, START_CODON } from "../../../compute/dna/index.ts";
import { firstDifference } from "../align.ts";
import { type Diagram, diagramOf } from "../diagram.ts";
import { STOP } from "./amino-acids.ts";
import { drawBases, withBases } from "./bases.ts";
import { CODON_TABLE, codonsFor, codonsIn, drawOne, SENSE_CODONS, STOP_CODONS } from "./codons.ts";
import type { Misconception, QuestionRules } from "./rules.ts";

const KINDS = ["silent", "missense", "nonsense", "frameshift"] as const;
type Kind = (typeof KINDS)[number];

/** The stored strand is the mRNA before the mutation, a space, and the mRNA after it. */
export const mutation = {
  number: 9,
  label: "Mutation",
  points: 3,
  task: `Say whether the change is ${listed(KINDS, "or")}`,
  ask: "Name this mutation",
  example: "AUGCCUUAA AUGCCAUAA",
  ends: ["5′", "3′"],
  unit: "word",
  surplus: () => 0,
  keys: "",
  choices: KINDS,
  usesCodonTable: true,
  help: [
    " A changed base is silent if the amino acid stays the same, missense if it differs, and nonsense if the codon becomes a stop. An added or lost base is a frameshift.\n",
    { code: CODON_TABLE },
  ],
  draw,
  isDrawn(strand, length) {
    const inner = 3 * codonsFor(length);
    return new RegExp(`^AUG[ACGU]{${inner + 3}} AUG[ACGU]{${inner + 2},${inner + 4}}$`).test(strand);
  },
  shown: (strand) => strand,
  solve: (strand) => changeIn(strand).kind,
  parse(text) {
    const word = text.toLowerCase().replace(/[\s.-]|mutation/g, "");
    const kind = KINDS.find((each) => each === word);
    return kind
      ? ok(kind)
      : fail(
          "invalid_choice",
          `${quote(text)} is not a kind of mutation. Type ${listed(KINDS, "or")}. No points lost.`,
        );
  },
  misconceptions: {
    assumed_change: {
      answers: mistaking("silent", ["missense"]),
      description: "took a silent change for a new amino acid",
      lesson: "A new codon need not mean a new amino acid, so look both up.",
    },
    missed_stop: {
      answers: mistaking("nonsense", ["missense"]),
      description: "missed a new stop codon",
      lesson: "A change that makes a stop codon cuts the protein short.",
    },
    missed_shift: {
      answers: mistaking("frameshift", ["silent", "missense", "nonsense"]),
      description: "missed an added or lost base",
      lesson: "Compare the lengths first. An added or lost base shifts every codon after it.",
    },
    wrong_kind: {
      answers: () => [],
      fits: () => true,
      description: "named the wrong kind of mutation",
      lesson: "Find the first codon that differs, and look both up.",
    },
  },
  lineUp: ({ shown, expected, given }) => [{ shown, expected, given }],
  explanation: ({ shown }) => reason(shown),
  mark: (code) => ({ code }),
  diagram,
} satisfies QuestionRules;

/** The answers of someone who gives one kind other names, and is right about the rest. */
function mistaking(kind: Kind, names: Kind[]): Misconception["answers"] {
  return (strand) => {
    const right = changeIn(strand).kind;
    return right === kind ? names : [right];
  };
}

interface Change {
  before: string;
  after: string;
  /** The index of the first codon that differs, and that codon in each mRNA. */
  at: number;
  from: string;
  to: string;
  kind: Kind;
}

function changeIn(strand: string): Change {
  const [before = "", after = ""] = strand.split(" ");
  const at = Math.floor(firstDifference(before, after) / 3);
  const [from = "", to = ""] = [before, after].map((bases) => bases.slice(3 * at, 3 * at + 3));
  const [was, is] = [from, to].map(aminoAcidName);
  const substitution = is === was ? "silent" : is === STOP ? "nonsense" : "missense";
  return { before, after, at, from, to, kind: before.length === after.length ? substitution : "frameshift" };
}

/** The kind is drawn first, so that each is as likely. One codon and its change are then drawn until they give it. */
function draw(roll: Dice, length: number): string {
  const kind = drawOne(roll, KINDS);
  const sense = (count: number): string =>
    Array.from({ length: count }, () => drawOne(roll, SENSE_CODONS)).join("");
  const ahead = roll(0, codonsFor(length) - 1);
  const head = START_CODON + sense(ahead);
  const tail = sense(codonsFor(length) - ahead - 1) + drawOne(roll, STOP_CODONS);

  for (;;) {
    const codon = sense(1);
    const place = roll(0, 2);
    const [lost, added] =
      kind === "frameshift"
        ? drawOne(roll, [
            [1, 0],
            [0, 1],
          ] as const)
        : [1, 1];
    const changed = codon.slice(0, place) + drawBases(roll, added, RNA_BASES) + codon.slice(place + lost);
    const to = aminoAcidName((changed + tail).slice(0, 3));
    // A shift that began with a stop would also be nonsense, and one that kept the amino acid could pass for silent.
    const isClear = kind === "frameshift" ? to !== STOP && to !== aminoAcidName(codon) : changed !== codon;
    if (isClear && changeIn(`${codon} ${changed}`).kind === kind)
      return `${head}${codon}${tail} ${head}${changed}${tail}`;
  }
}

function reason(shown: string): Part[] {
  const { before, after, at, from, to, kind } = changeIn(shown);
  const became = [`Codon ${at + 1} `, ...withBases`was ${from} and is now ${to}`];
  const [was, is] = [{ code: aminoAcidName(from) }, { code: aminoAcidName(to) }];
  if (kind === "silent") return [...became, ", and both code for ", was];
  if (kind === "missense") return [...became, ", which codes for ", is, " in place of ", was];
  if (kind === "nonsense") return [...became, ", a stop codon"];
  return [...became, `, because a base was ${after.length > before.length ? "added" : "lost"}`];
}

function diagram(shown: string): Diagram {
  const { before, after, at } = changeIn(shown);
  const rows = [before, after].flatMap((bases) => {
    const names = codonsIn(bases).map(aminoAcidName);
    const stop = names.indexOf(STOP);
    return [bases.match(/.{1,3}/g) ?? [], stop < 0 ? names : names.slice(0, stop + 1)];
  });
  return diagramOf(["Before", "", "After", ""], rows, at);
}
