import { expect, it } from "vitest";
import guess from "../../../../examples/guess.mjs";
import nim from "../../../../examples/nim.mjs";
import { fail, ok } from "../authoring.ts";
import { rps } from "../programs/rps/index.ts";
import { conformance } from "./index.ts";

for (const { name, run } of [guess, nim].flatMap((program) => conformance(program))) it(name, run);

let calls = 0;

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
  ["every type", /No game had guessed/, { ...guess, decide: () => ok([{ type: "picked", secret: 1 }]) }],
])("can fail the check with %j in its name", (words, message, program) => {
  expect(conformance(program).find(({ name }) => name.includes(words)).run).toThrow(message);
});

it("names a script's input that is refused", () => {
  expect(conformance(guess, { scripts: [{ inputs: ["many"] }] })[0].run).toThrow('input "many" was refused');
});
