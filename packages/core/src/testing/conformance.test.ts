import { expect, it } from "vitest";
import * as z from "zod/mini";
import dig from "../../../../examples/dig.mjs";
import guess from "../../../../examples/guess.mjs";
import lowest from "../../../../examples/lowest.mjs";
import nim from "../../../../examples/nim.mjs";
import tictactoe from "../../../../examples/tictactoe.mjs";
import { fail, field, ok } from "../authoring.ts";
import { rps } from "../programs/rps/index.ts";
import { conformance } from "./index.ts";

for (const { name, run } of [dig, guess, nim, tictactoe, lowest].flatMap((program) => conformance(program)))
  it(name, run);

let calls = 0;

/** Lowest, with one seat asked at a time. */
function takingTurns(view) {
  const prompt = (numbers, seat) => (seat === numbers.indexOf(null) ? lowest.prompt(numbers, seat) : null);
  return { ...lowest, scene: undefined, view, prompt };
}

it("lets a game show the length of a secret", () => {
  const program = takingTurns((numbers) => numbers.map((number) => String(number).length));
  expect(conformance(program).find(({ name }) => name.includes("secret")).run).not.toThrow();
});

it("fails a secret that it could not compare, and says what to supply", () => {
  const words = ["77777", "88888"];
  const fussy = (view) => ({
    ...takingTurns(view),
    decide: (state, input) =>
      words.includes(input.text) ? lowest.decide(state, input) : fail("invalid_input", "Not a word."),
  });
  const secrecy = (program, number) =>
    conformance(program, { answers: { number } }).find(({ name }) => name.includes("secret")).run;

  expect(
    secrecy(
      fussy((numbers) => numbers),
      ["77777"],
    ),
  ).toThrow(/"number" was not checked.*answers: \{ number:/);
  expect(
    secrecy(
      fussy((numbers) => numbers),
      words,
    ),
  ).toThrow("can tell");
  expect(
    secrecy(
      fussy(() => null),
      words,
    ),
  ).not.toThrow();
  expect(secrecy({ ...guess, prompt: () => ({ ...guess.prompt(), secret: true }) }, [])).not.toThrow();
});

it("applies a default inside a list or an object, and drops nothing", () => {
  const schema = field.list(field.object({ size: z._default(z.number(), 3) }));
  expect(schema["~standard"].validate([{ other: 1 }, { size: 1 }])).toEqual({
    value: [{ other: 1, size: 3 }, { size: 1 }],
  });
});

it.each([
  ["same updates", /second play differed/, { ...guess, start: () => [{ type: "picked", secret: ++calls }] }],
  [
    "resumes from",
    /went on differently/,
    { ...guess, initial: (setup) => ({ ...guess.initial(setup), tries: ++calls }) },
  ],
  ["printable", /text of picked is blank/, { ...guess, describe: ({ type }) => ({ type, text: "" }) }],
  [
    "nonsense",
    /refusal of "\\u001b/,
    { ...guess, decide: (_, { text }) => fail("invalid_input", `Not a guess: ${text}`) },
  ],
  [
    "every choice",
    /label "Take 1 stone".*\n.*inputs \[\].*\n.*seed "conformance 0"/,
    {
      ...nim,
      decide: (state, input) =>
        input.text.length > 1 ? fail("invalid_choice", "No.") : nim.decide(state, input),
    },
  ],
  ["helps", /help has no text under "guess"/, { ...guess, help: {} }],
  ["secret", /can tell what/, { ...rps, view: ({ hidden }) => ({ hidden }) }],
  ["secret", /can tell what seat \d typed/, { ...lowest, scene: undefined, view: (numbers) => numbers }],
  [
    "secret",
    /can tell what seat \d typed/,
    { ...lowest, describe: (event) => ({ type: event.type, text: `Chose ${event.number}.` }) },
  ],
  [
    "secret",
    /Seat 7 can tell/,
    { ...lowest, scene: undefined, view: (numbers, seat) => (seat === 7 ? numbers : []) },
  ],
  ["secret", /Seat 1 can tell what seat 0 typed/, takingTurns((numbers) => numbers)],
  ["every seat", /Seat 2 had no prompt/, { ...nim, seats: () => 3 }],
  ["never offered", /choice "0"/, { ...tictactoe, scene: () => ({ rows: [[{ text: "", choice: "0" }]] }) }],
  ["printable", /scene holds control/, { ...tictactoe, scene: () => ({ rows: [[{ text: "\u001b[2J" }]] }) }],
  [
    "printable",
    /scene gave the tone "red"/,
    { ...tictactoe, scene: () => ({ rows: [[{ text: "", tone: "red" }]] }) },
  ],
  ["printable", /scene is limited to 32 rows/, { ...tictactoe, scene: () => ({ rows: Array(33).fill([]) }) }],
  [
    "printable",
    /describe has marks that are not spans/,
    { ...guess, describe: ({ type }) => ({ type, text: "A", marks: ["hit", "miss"] }) },
  ],
  ["helps", /quit must give events that end the game/, { ...nim, quit: () => [{ type: "piled" }] }],
  ["every type", /No game had guessed/, { ...guess, decide: () => ok([{ type: "picked", secret: 1 }]) }],
])("can fail the check with %j in its name", (words, message, program) => {
  expect(conformance(program).find(({ name }) => name.includes(words)).run).toThrow(message);
});

it("names a script's input that is refused", () => {
  expect(conformance(guess, { scripts: [{ inputs: ["many"] }] })[0].run).toThrow('input "many" was refused');
});
