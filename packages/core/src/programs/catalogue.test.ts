import { expect, it } from "vitest";
import { conforms } from "../../test/conformance.ts";
import { accepted, play, refused } from "../../test/play.ts";
import { catalogue, loadProgram } from "./catalogue.ts";
import { openSave } from "./open-save.ts";

for (const entry of catalogue) conforms(await entry.load());

it.each(catalogue)("lists $id under its own id, and opens its saves", async ({ id }) => {
  const save = play(accepted(await loadProgram(id))).session.save();
  expect(accepted(await openSave(save)).session.program).toBe(id);
});

it("names the programs when asked for one that it lacks", async () => {
  expect(refused(await loadProgram("constructor"))).toEqual({
    code: "unknown_program",
    message: expect.stringMatching(/no program "constructor". Choose quiz, castle/),
  });
  const save = '{"format":1,"program":"chess","version":1,"seed":"","options":{}}\n';
  expect(refused(await openSave(save)).code).toBe("unknown_program");
  expect(refused(await openSave("hello")).code).toBe("invalid_save");
});
