import { describe, expect, it } from "vitest";
import { openEdited, play, refused, textOf } from "../../../test/play.ts";
import { diagnose } from "./diagnose.ts";
import { quiz } from "./index.ts";
import { solve } from "./questions.ts";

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

    expect(event).toMatchObject({ correct: false, expected: right, diagnosis: "wrong_base", score: -1 });
    expect(event.text).toContain(`The answer is ${right}, and yours first differs at position 4.`);
  });

  it("ignores case and spaces, and charges nothing for an answer that is not a strand", () => {
    const game = atMenu();
    const { shown } = game.say("reverse").view.question;
    expect(game.refuse(" ").code).toBe("empty_strand");
    expect(game.refuse("AC2U")).toMatchObject({ code: "invalid_base", position: 3 });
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

it.each([
  ["complement", "CCAAAT", "copied"],
  ["reverse", "CCAAAT", "copied"],
  ["compress", "CCAAAT", "copied"],
  ["complement", "TAAACC", "reversed_instead"],
  ["reverse", "GGTTTA", "complemented_instead"],
  ["complement", "ATTTGG", "reverse_complemented"],
  ["reverse", "ATTTGG", "reverse_complemented"],
  ["compress", "C2A3T", "count_after_letter"],
  ["compress", "C2A3T1", "count_after_letter"],
  ["compress", "2C3A1T", "count_of_one"],
  ["compress", "2C2AAT", "split_run"],
  ["compress", "CC3AT", "split_run"],
  ["compress", "2C4AT", "wrong_length"],
  ["compress", "99999999999A", "wrong_length"],
  ["compress", "2C3AG", "wrong_base"],
  ["compress", "2C3AT4", "wrong_base"],
  ["complement", "GGTTA", "wrong_length"],
  ["complement", "GGTTTC", "wrong_base"],
  ["expand", "TAAACC", "wrong_base"],
  ["expand", "CCAAT", "wrong_length"],
])("diagnoses %s of CCAAAT as %s: %s", (type, given, diagnosis) => {
  expect(diagnose({ type, strand: "CCAAAT" }, given)).toBe(diagnosis);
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
