import { describe, expect, it } from "vitest";
import { openEdited, play, refused, textOf } from "../../../test/play.ts";
import { marked } from "../../authoring.ts";
import { resumeSession, seededRandom } from "../../engine/index.ts";
import { diagnose, isSlip } from "./diagnose.ts";
import { diagramText } from "./diagram.ts";
import { explain, lineUp } from "./explain.ts";
import { quiz } from "./index.ts";
import { drawStrand, QUESTIONS, solve } from "./questions/index.ts";

// The genetic code, written by amino acid, so that it shares nothing with the product's.
const CODE = {
  Ala: /GC./,
  Arg: /CG.|AG[AG]/,
  Asn: /AA[UC]/,
  Asp: /GA[UC]/,
  Cys: /UG[UC]/,
  Gln: /CA[AG]/,
  Glu: /GA[AG]/,
  Gly: /GG./,
  His: /CA[UC]/,
  Ile: /AU[UCA]/,
  Leu: /CU.|UU[AG]/,
  Lys: /AA[AG]/,
  Met: /AUG/,
  Phe: /UU[UC]/,
  Pro: /CC./,
  Ser: /UC.|AG[UC]/,
  Thr: /AC./,
  Trp: /UGG/,
  Tyr: /UA[UC]/,
  Val: /GU./,
  Stop: /UA[AG]|UGA/,
};
const read = (bases) =>
  bases.match(/.../g).map((codon) => Object.keys(CODE).find((name) => CODE[name].test(codon)));
const toStop = (names) => (names.includes("Stop") ? names.slice(0, names.indexOf("Stop")) : names);
const gene = (shown) => shown.slice(shown.indexOf("AUG"));
const swap = (from, to) => (shown) => shown.replace(/./g, (base) => to[from.indexOf(base)]);

const backwards = (shown) => [...shown].reverse().join("");

/** The edit distance between two lists. */
function edits([a, ...as], [b, ...bs]) {
  if (!a || !b) return [a, b, ...as, ...bs].filter(Boolean).length;
  return a === b ? edits(as, bs) : 1 + Math.min(edits(as, bs), edits([a, ...as], bs), edits(as, [b, ...bs]));
}

function kindOf(shown) {
  const [before, after] = shown.split(" ");
  if (before.length !== after.length) return "frameshift";
  const [was, is] = [before, after].map((bases) => toStop(read(bases)));
  return is.length < was.length ? "nonsense" : is.join() === was.join() ? "silent" : "missense";
}

const STUDENTS = [
  ["transcribe", null, swap("ACGT", "UGCA")],
  ["transcribe", "kept_thymine", swap("ACGT", "TGCA")],
  ["transcribe", "copied_with_u", swap("ACGT", "ACGU")],
  ["transcribe", "copied", (shown) => shown],
  ["transcribe", "reverse_complemented", (shown) => [...swap("ACGT", "UGCA")(shown)].reverse().join("")],
  ["replicate", null, (shown) => backwards(swap("ACGT", "TGCA")(shown))],
  ["replicate", "not_antiparallel", swap("ACGT", "TGCA")],
  ["replicate", "used_uracil", (shown) => backwards(swap("ACGT", "UGCA")(shown))],
  ["replicate", "reversed_instead", backwards],
  ["replicate", "copied", (shown) => shown],
  ["mutation", null, kindOf],
  ["translate", null, (shown) => toStop(read(gene(shown))).join(" ")],
  ["translate", "wrong_frame", (shown) => toStop(read(shown)).join(" ")],
  ["translate", "anticodons", (shown) => toStop(read(swap("ACGU", "UGCA")(gene(shown)))).join(" ")],
  ["translate", "anticodons", (shown) => read(swap("ACGU", "UGCA")(gene(shown).slice(0, -6))).join(" ")],
  ["translate", "past_stop", (shown) => read(gene(shown)).join(" ")],
  ["translate", "past_stop", (shown) => read(gene(shown)).join(" ").replace("Stop", "")],
  [
    "translate",
    "start_omitted",
    (shown) =>
      toStop(read(gene(shown)))
        .slice(1)
        .join(" "),
  ],
];

it.each(STUDENTS)(
  "diagnoses a student of %s as %s on every strand of three or more bases",
  (type, diagnosis, student) => {
    for (const length of [3, 4, 6, 8, 12, 30]) {
      const game = play(quiz, { name: "Ada", length, questions: [type] });
      for (let count = 0; count < 100; count++) {
        const { shown } = game.say(type).view.question;
        expect(game.say(student(shown)).events[0], shown).toMatchObject({ shown, diagnosis });
      }
    }
  },
);

it.each([
  ["read_backwards", (shown) => toStop(read(backwards(shown))).join(" ")],
  [
    "read_backwards",
    (shown) =>
      toStop(read(gene(shown)))
        .reverse()
        .join(" "),
  ],
  [
    "anticodons",
    (shown) => ["Met", ...toStop(read(swap("ACGU", "UGCA")(gene(shown).slice(3, -6))))].join(" "),
  ],
])("names %s in at least 95% of the answers that no one slip would give (%#)", (diagnosis, student) => {
  for (const length of [6, 8, 12]) {
    const game = play(quiz, { name: "Ada", length, questions: ["translate"] });
    const answers = Array.from(
      { length: 300 },
      () => game.say(student(game.say("7").view.question.shown) || "*").events[0],
    );
    const wrong = answers.filter(({ given, expected }) => edits(given.split("-"), expected.split("-")) > 1);
    expect(wrong.filter((each) => each.diagnosis === diagnosis).length / wrong.length).toBeGreaterThanOrEqual(
      0.95,
    );
  }
});

describe("a mutation", () => {
  it.each([1, 3, 8, 30])("of length %i has exactly one name, and each is as common", (length) => {
    const strands = Array.from({ length: 2000 }, (_, k) =>
      drawStrand(seededRandom("m"), "mutation", length, k),
    );
    for (const strand of strands) {
      const [before, after] = strand.split(" ");
      expect(read(before).indexOf("Stop")).toBe(Math.ceil(length / 3) + 1);
      expect([after.slice(0, 3), after.slice(-3)]).toEqual(["AUG", before.slice(-3)]);
      const at = [...before].findIndex((base, index) => base !== after[index]);
      const added = after.length - before.length;
      expect(after.slice(at + (added < 0 ? 0 : 1))).toBe(before.slice(at + (added > 0 ? 0 : 1)));
      if (added) expect(read(after)[Math.floor(at / 3)]).not.toBe("Stop");
      expect(solve({ type: "mutation", strand })).toBe(kindOf(strand));
      expect(QUESTIONS.mutation.isDrawn(strand, length)).toBe(true);
    }
    for (const kind of QUESTIONS.mutation.choices)
      expect(Math.abs(strands.filter((strand) => kindOf(strand) === kind).length - 500)).toBeLessThan(70);
  });

  it.each([
    ["AUGCCAUAA", "missense", "assumed_change", "Codon 2 was CCU and is now CCA, and both code for Pro"],
    ["AUGACUUAA", "silent", "wrong_kind", "which codes for Thr in place of Pro"],
    ["AUGCUUAA", "nonsense", "missed_shift", "is now CUU, because a base was lost"],
    ["AUGGCCUUAA", "missense", "missed_shift", "because a base was added"],
    ["AUGUAAUAA", "missense", "missed_stop", "is now UAA, a stop codon"],
  ])("to %s, called %s, is %s", (after, given, diagnosis, reason) => {
    const strand = `AUGCCUUAA ${after}`;
    expect(diagnose({ type: "mutation", strand }, given)).toBe(diagnosis);
    const answer = { question: "mutation", shown: strand, expected: kindOf(strand), given, diagnosis };
    expect(marked(...explain(answer)).text).toContain(reason);
  });

  it("offers its names, refuses others at no cost, and is followed by both proteins", () => {
    const game = play(quiz, { name: "Ada", length: 3, questions: ["mutation"] });
    const { prompt, view } = game.say("9");
    expect(prompt.choices.map(({ value }) => value)).toEqual([
      "silent",
      "missense",
      "nonsense",
      "frameshift",
    ]);
    expect(game.refuse("deletion").code).toBe("invalid_choice");
    expect(textOf(game.say(kindOf(view.question.shown).toUpperCase()))).toMatch(
      /\+3 points.*\nBefore +AUG.*\n +Met.*Stop\nAfter +AUG.*\n +Met.*\n +\^{3}/,
    );
  });
});

it("follows a replication with both strands and their ends, and reads a labelled answer", () => {
  expect(diagramText(QUESTIONS.replicate.diagram("ACTG"))).toBe(
    "Old  5′ A  C  T  G  3′\nNew  3′ T  G  A  C  5′",
  );
  expect(QUESTIONS.replicate.parse("5'-cagt-3'").value).toBe("CAGT");
  expect(QUESTIONS.replicate.parse("3'-TGAC-5'").error.message).toContain("5′ end");
});

it("explains a slip in Translate with facts that are true", () => {
  const random = seededRandom("facts");
  for (let k = 0; k < 2000; k++) {
    const shown = drawStrand(random, "translate", 12, k);
    const expected = solve({ type: "translate", strand: shown });
    const roll = random("slip", k);
    let names = expected.split("-");
    for (let slips = roll(1, 3); slips > 0; slips--)
      names = names.toSpliced(
        roll(0, names.length),
        roll(0, 1),
        ...Object.keys(CODE).slice(roll(0, 17)).slice(0, roll(0, 2)),
      );
    const given = names.join("-");
    if (given === expected || given === "") continue;
    const diagnosis = diagnose({ type: "translate", strand: shown }, given);
    const { text } = marked(...explain({ question: "translate", shown, expected, given, diagnosis }));
    const [, codon, name = "Stop"] = /([ACGU]{3}) (?:codes for (\w+)|is the stop)/.exec(text) ?? [];
    if (codon) expect([read(codon)[0], shown.includes(codon)], text).toEqual([name, true]);
    const [, written] = /wrote (?:an extra )?(\w+)\.$/.exec(text) ?? [];
    if (written) expect(names, text).toContain(written);
  }
});

it("draws an mRNA of the stated shape, and a template, at every length", () => {
  for (const length of [1, 2, 3, 4, 7, 10_000]) {
    const game = play(quiz, { name: "Ada", length, questions: ["transcribe", "translate"] });
    expect(game.say("6").view.question.shown).toMatch(new RegExp(`^[ACGT]{${length}}$`));
    const { shown } = game.say("A", "7").view.question;
    expect([1, 2]).toContain(shown.indexOf("AUG"));
    expect(read(gene(shown)).indexOf("Stop")).toBe(Math.ceil(length / 3) + 1);
    expect(gene(shown)).toHaveLength(3 * Math.ceil(length / 3) + 9);
  }
});

it("does not call one changed, doubled or dropped amino acid a misconception, unless it is the first Met", () => {
  const random = seededRandom("slips");
  for (let k = 0; k < 1000; k++) {
    const question = { type: "translate", strand: drawStrand(random, "translate", 8, k) };
    const names = solve(question).split("-");
    const roll = random("slip", k);
    const at = roll(1, names.length - 1);
    const other = Object.keys(CODE)[roll(0, 19)];
    const given = names.toSpliced(at, 1, ...[[other], [names[at], names[at]], []][k % 3]).join("-");
    if (given !== solve(question))
      expect(isSlip(diagnose(question, given)), `${question.strand} ${given}`).toBe(true);
  }
});

describe("an answer to Translate", () => {
  const parse = (text, expected = "Met-Pro") => QUESTIONS.translate.parse(text, expected);

  it.each([
    "Met-Pro",
    "met pro",
    "METPRO",
    "Met, Pro, Stop",
    "Met–Pro*",
    "MP",
    "m p",
    "M-P-*",
    "mpstop",
    "Methionine-Proline",
    "methionine, pro, stop",
    "MethionineProline",
  ])("may be %s", (text) => {
    expect(parse(text).value).toBe("Met-Pro");
  });

  it("is right if either notation is, and is otherwise in three-letter codes", () => {
    expect(parse("met", "Met-Glu-Thr").value).toBe("Met-Glu-Thr");
    expect(parse("met").value).toBe("Met");
    expect(parse("MPG").value).toBe("Met-Pro-Gly");
    expect(parse("*").value).toBe("Stop");
  });

  it.each(["", "-", "Met-Lis", "MetLis", "METCYSPR", "AUGCCU", "Methionine-Prolin", "Met 2"])(
    "is refused, at no cost, as %j",
    (text) => {
      expect(parse(text).ok).toBe(false);
    },
  );

  it.each([
    ["His-Ala-Leu-Arg", "out of frame", "AUG codes for Met; you wrote His."],
    ["Met-Pro-Stop-Gly", "read on past", "You wrote an extra Gly."],
    ["Met-Pro-Gly", "read on past", "You wrote an extra Gly."],
    ["Pro", "after the start codon", "AUG codes for Met; you left it out."],
    ["Met-Leu", "The length is right", "CCU codes for Pro; you wrote Leu."],
    ["Met", "1 amino acid too short", "CCU codes for Pro; you left it out."],
  ])("is explained codon by codon, as %s", (given, lesson, instance) => {
    const shown = "CAUGCCUUAAGGC";
    const answer = {
      question: "translate",
      shown,
      expected: "Met-Pro",
      given,
      diagnosis: diagnose({ type: "translate", strand: shown }, given),
    };
    const { text } = marked(...explain(answer));
    expect(text).toContain(lesson);
    expect(text.slice(-instance.length)).toBe(instance);
    expect(lineUp(answer).flatMap((column) => column.shown || [])).toEqual(["C", "AUG", "CCU", "UAA", "GGC"]);
  });
});

it("lists the new questions only where they are offered, with Quit still 5 and last", () => {
  expect(Object.keys(play(quiz).now().view.questions)).toEqual([
    "complement",
    "reverse",
    "compress",
    "expand",
  ]);
  const game = play(quiz, { name: "Ada", length: 6, questions: ["translate", "complement"] });
  expect(game.now().prompt.choices.map(({ value }) => value)).toEqual(["1", "7", "5"]);
  expect(game.refuse("6").code).toBe("invalid_choice");
  expect(textOf(game.say("7", "help"))).toContain("UUU Phe F  UCU Ser S  UAU Tyr Y  UGU Cys C");
  const { review } = game.say("*", "5").view;
  expect(Object.keys(review.questions)).toEqual(["complement", "translate"]);
  expect(review.practice.question).toBe("translate");

  const save = game.session.save();
  expect(resumeSession(quiz, save).value.session.save()).toBe(save);
  expect(refused(openEdited(quiz, save, (lines) => delete lines[4].events[0].shown)).code).toBe(
    "invalid_save",
  );
});
