// Seeded games as 1.1 played them. The fixtures are frozen. They leave out wording, marks and the quiz's
// diagnoses and review, which may improve. A reply may gain fields, and must never lose one.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import guess from "../../../examples/guess.mjs";
import nim from "../../../examples/nim.mjs";
import { castle, quiz, startSession } from "../../core/dist/index.js";

/** That release also counted, as zero, the usual questions that were not on the menu. */
function withoutPadding(key, value) {
  if (key !== "view" || !value?.offered) return value;
  return {
    ...value,
    questions: Object.fromEntries(value.offered.map((type) => [type, value.questions[type]])),
  };
}

it.each([
  ["ombry", castle],
  ["marl", castle],
  ["aimed-quiz", quiz],
  ["guess", guess],
  ["nim", nim],
])("plays %s as released", (name, program) => {
  const file = new URL(`../fixtures/version-1.1-transcripts/${name}.jsonl`, import.meta.url);
  const [{ seed, options, opening }, ...turns] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line, withoutPadding));

  const session = startSession(program, { seed, options }).value;
  expect(session.history(0)).toMatchObject(opening);
  for (const { input, reply } of turns) expect(session.send(input), input.text).toMatchObject(reply);
  expect(session.outcome).not.toBeNull();
});
