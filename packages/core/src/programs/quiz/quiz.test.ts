import { describe, expect, it } from "vitest";
import { openEdited, play, refused, textOf } from "../../../test/play.ts";
import { seededRandom } from "../../engine/index.ts";
import { quiz } from "./index.ts";
import { solve } from "./questions/index.ts";

const PAIRS = { A: "T", T: "A", C: "G", G: "C" };

/** The rules again, sharing no code with the product. */
const SOLVERS = {
  complement: (shown) => shown.replace(/./g, (base) => PAIRS[base]),
  reverse: (shown) => [...shown].reverse().join(""),
  compress: (shown) => shown.replace(/(.)\1+/g, (run, base) => run.length + base),
  expand: (shown) => shown.replace(/(\d+)(.)/g, (_, count, base) => base.repeat(count)),
};

const atMenu = (length = 6, seed = "test") => play(quiz, { name: "Ada", length }, seed);
const answerRightly = (game, type) => game.say(SOLVERS[type](game.say(type).view.question.shown));

it.each([
  ["complement", "TAGCC", "ATCGG"],
  ["complement", "GGG", "CCC"],
  ["reverse", "AATCG", "GCTAA"],
  ["reverse", "AA", "AA"],
  ["compress", "CCAAAT", "2C3AT"],
  ["compress", "GTTAGGGC", "G2TA3GC"],
  ["compress", "TAGC", "TAGC"],
])("solves %s of %s", (type, strand, answer) => {
  expect(solve({ type, strand })).toBe(answer);
});

it("asks for a name, shows the rules, and asks for a length", () => {
  const game = play(quiz);
  const named = game.say("quit");
  expect(textOf(named)).toMatch(/^Hello, quit\..*CA2G3T becomes CAGGTTT.*10 or more/s);
  expect(named.prompt.name).toBe("length");

  for (const text of ["0", "-3", "3abc", "2.5", "1e3", "0x10", ""]) {
    expect(game.refuse(text).code).toBe("invalid_integer");
  }
  expect(game.refuse("10001").code).toBe("limit_exceeded");
  expect(game.say("+8")).toMatchObject({ view: { length: 8 }, prompt: { name: "menu" } });
});

describe("scoring", () => {
  it("gives 2, 2, 3 and 3, and a win only on quitting with 10", () => {
    const game = atMenu();
    const scores = Object.keys(SOLVERS).map((type) => answerRightly(game, type).view.score);
    expect(scores).toEqual([2, 4, 7, 10]);
    expect(game.now().outcome).toBeNull();
    expect(game.say("5")).toMatchObject({ outcome: { result: "won", score: 10 } });
  });

  it("thanks a player who slips back to 9", () => {
    const game = atMenu();
    for (const type of Object.keys(SOLVERS)) answerRightly(game, type);
    const end = game.say("1", "A", "quit");
    expect(end.outcome).toEqual({ result: "ended", score: 9 });
    expect(textOf(end)).toContain("Thank you");
  });

  it("takes a point for a wrong answer, below zero too, and teaches", () => {
    const game = atMenu();
    const right = SOLVERS.complement(game.say("1").view.question.shown);
    const [event] = game.say(right.slice(0, 3) + PAIRS[right[3]] + right.slice(4)).events;

    expect(event).toMatchObject({
      correct: false,
      expected: right,
      diagnosis: "wrong_base",
      position: 4,
      score: -1,
    });
    expect(event.text).toContain(`The answer is ${right}.`);
  });

  it("ignores case and spaces, and charges nothing for an answer that is not a strand", () => {
    const game = atMenu();
    const { shown } = game.say("reverse").view.question;
    expect(game.refuse(" ").code).toBe("empty_strand");
    expect(game.refuse("AC2U")).toMatchObject({ code: "invalid_base", position: 3 });
    expect(game.refuse("acgu").message).toContain("RNA");
    expect(game.say([...shown].reverse().join(" ").toLowerCase()).view.score).toBe(2);
  });
});

describe("strands", () => {
  const draw = (game, type) => {
    const { shown } = game.say(type).view.question;
    game.say("A");
    return shown;
  };

  it("are the same for one seed in any order of questions", () => {
    const [one, two] = [atMenu(12), atMenu(12)];
    const [a, b, c] = ["reverse", "reverse", "expand"].map((type) => draw(one, type));
    expect(["expand", "1", "reverse", "reverse"].map((type) => draw(two, type)).toSpliced(1, 1)).toEqual([
      c,
      a,
      b,
    ]);
    expect(new Set([a, b, draw(atMenu(12, "other"), "reverse")]).size).toBe(3);
  });

  it("always have a run to compress or expand, unless they are one base", () => {
    const game = atMenu(2);
    for (let count = 0; count < 40; count++) {
      expect(`${draw(game, "compress")} ${draw(game, "expand")}`).toMatch(/^(.)\1 2[ACGT]$/);
    }
    expect(draw(atMenu(1), "compress")).toHaveLength(1);
  });

  it("use the four bases evenly", () => {
    const strand = draw(atMenu(10_000), "1");
    for (const base of "ACGT") expect(Math.abs(strand.split(base).length - 2500)).toBeLessThan(150);
  });

  it("stay secret while they are the answer", () => {
    const game = atMenu(12);
    const answer = SOLVERS.expand(game.say("expand", "help").view.question.shown);
    expect(JSON.stringify(game.session.history(0))).not.toContain(answer);
  });
});

describe("practice", () => {
  it("keeps marks by question, and ends with the commonest mistake", () => {
    const game = atMenu(12);
    answerRightly(game, "complement");
    for (const type of ["reverse", "compress", "compress"]) game.say(game.say(type).view.question.shown);
    expect(game.now().view).toMatchObject({
      questions: { complement: { attempts: 1, right: 1 }, compress: { attempts: 2, right: 0 } },
      review: null,
    });

    const end = game.say("quit");
    expect(end.view.review).toMatchObject({
      mistake: { question: "compress", diagnosis: "copied", times: 3 },
      practice: { question: "compress", length: 12 },
    });
    expect(textOf(end)).toMatch(
      /Complement: 1 of 1 right.*Compress: 0 of 2.*copied the strand unchanged, 3 times.*practise Compress/s,
    );
  });

  it("sends a player with no mistakes to an untried question, or else to longer strands", () => {
    const practiceAfter = (...types) => {
      const game = play(quiz, { name: "Ada", length: 6, questions: ["reverse", "expand"] });
      for (const type of types) answerRightly(game, type);
      return game.say("quit").view.review?.practice;
    };
    expect(practiceAfter()).toBeUndefined();
    expect(practiceAfter("reverse")).toEqual({ question: "expand", length: 6 });
    expect(practiceAfter("reverse", "expand", "expand")).toEqual({ question: "reverse", length: 10 });
  });

  it("starts again with the name and length that were typed", () => {
    const game = play(quiz, { questions: ["reverse"] });
    game.say("Ada", "7", "2", "A", "quit");
    expect(game.session.restart().history(0).view).toMatchObject({
      name: "Ada",
      length: 7,
      offered: ["reverse"],
      score: 0,
    });
  });

  it("limits the menu, its rules and its help, and keeps its numbers and strands", () => {
    const game = play(quiz, { name: "Ada", length: 6, questions: ["expand", "reverse"] });
    expect(game.now().prompt.choices.map(({ value }) => value)).toEqual(["2", "4", "5"]);
    expect(game.refuse("complement").message).toContain("Type 2, 4 or 5");

    game.say("help");
    expect(textOf(game.session.history(0))).not.toMatch(/Complement|Compress/);
    expect(game.say("4").view.question).toEqual(atMenu().say("4").view.question);
  });
});

it.each([
  [
    "a name that could act on a terminal",
    (lines) => Object.assign(lines[1].events[1], { name: "\u001b[2J" }),
  ],
  ["a strand of another length", (lines) => Object.assign(lines[2].events[0], { strand: "A" })],
  ["a wrong answer marked right", (lines) => Object.assign(lines[3].events[0], { correct: true })],
  ["a score that does not add up", (lines) => Object.assign(lines[3].events[0], { score: 50 })],
  ["a final score that was not earned", (lines) => Object.assign(lines[4].events[0], { score: 50 })],
])("refuses a save with %s", (_, edit) => {
  const game = atMenu();
  game.say("1", "A", "quit");
  expect(refused(openEdited(quiz, game.session.save(), edit)).message).toContain("cannot have happened");
});

describe("an explanation agrees with itself", () => {
  it("when a base is left out and another added", () => {
    const { explanation } = play(quiz, { name: "Ada", length: 6 }, "x").say("1", "ATGCCA").events[0];
    expect(explanation).toMatch(/^Something is missing in one place, and extra in another\. .*left it out/);
  });

  it("for any answer to Complement", () => {
    const game = play(quiz, { name: "Ada", length: 6 }, "explanations");
    const roll = seededRandom("answers")("answers");
    for (let count = 0; count < 2000; count++) {
      const given = Array.from({ length: roll(4, 8) }, () => "ACGT"[roll(0, 3)]).join("");
      expect(game.say("1", given).events[0].explanation ?? "").not.toMatch(
        /length is right.*(left it out|an extra)|too long.*left it out|too short.*an extra/,
      );
    }
  });
});
