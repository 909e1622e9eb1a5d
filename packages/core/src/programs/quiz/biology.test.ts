import { describe, expect, it } from "vitest";
import { openEdited, play, refused, textOf } from "../../../test/play.ts";
import { marked } from "../../authoring.ts";
import { resumeSession, seededRandom } from "../../engine/index.ts";
import { diagnose, isSlip } from "./diagnose.ts";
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

const STUDENTS = [
  ["transcribe", null, swap("ACGT", "UGCA")],
  ["transcribe", "kept_thymine", swap("ACGT", "TGCA")],
  ["transcribe", "copied_with_u", swap("ACGT", "ACGU")],
  ["transcribe", "copied", (shown) => shown],
  ["transcribe", "reverse_complemented", (shown) => [...swap("ACGT", "UGCA")(shown)].reverse().join("")],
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

  it.each(["Met-Pro", "met pro", "METPRO", "Met, Pro, Stop", "Met–Pro*", "MP", "m p", "M-P-*", "mpstop"])(
    "may be %s",
    (text) => {
      expect(parse(text).value).toBe("Met-Pro");
    },
  );

  it("is right if either notation is, and is otherwise in three-letter codes", () => {
    expect(parse("met", "Met-Glu-Thr").value).toBe("Met-Glu-Thr");
    expect(parse("met").value).toBe("Met");
    expect(parse("MPG").value).toBe("Met-Pro-Gly");
    expect(parse("*").value).toBe("Stop");
  });

  it.each(["", "-", "Met-Lis", "MetLis", "METCYSPR", "AUGCCU", "methionine", "Met 2"])(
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
