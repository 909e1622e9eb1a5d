import { expect, it } from "vitest";
import { refused } from "../../test/play.ts";
import { complementDialogue } from "../programs/complement/index.ts";
import { quiz } from "../programs/quiz/index.ts";
import { rps } from "../programs/rps/index.ts";
import { optionsFromText, optionsJsonSchema, startSession } from "./index.ts";

it.each([
  [quiz, [], "invalid_options", "must be an object"],
  [quiz, null, "invalid_options", "must be an object"],
  [
    quiz,
    { lenght: 3 },
    "invalid_options",
    'no option "lenght". It takes name, length, questions, mistake, each, title, homework and site.',
  ],
  [complementDialogue, { strand: "A" }, "invalid_options", "It takes none."],
  [quiz, { length: "8" }, "invalid_options", "length must be a whole number from 1 to 10,000"],
  [quiz, { length: 0 }, "invalid_options", "length must be"],
  [quiz, { length: 10_001 }, "limit_exceeded", "10,000"],
  [rps, { bestOf: 4 }, "invalid_options", "must be odd"],
  [rps, { opponent: "cat" }, "invalid_options", "local, computer, random or remote"],
])("refuses bad options by name (%#)", (program, options, code, message) => {
  expect(refused(startSession(program, { options }))).toEqual({
    code,
    message: expect.stringContaining(message),
  });
});

it("reads flags by each option's own type", () => {
  expect(optionsFromText(optionsJsonSchema(quiz), { name: "007", length: " 8 ", seed: "x" })).toEqual({
    name: "007",
    length: 8,
  });
  expect(optionsFromText(optionsJsonSchema(quiz), { length: "1e3" })).toEqual({ length: "1e3" });
  expect(optionsFromText(optionsJsonSchema(rps), { opponent: "Computer" })).toEqual({ opponent: "computer" });
});
