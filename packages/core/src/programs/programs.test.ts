import { expect, it } from "vitest";
import { accepted, play, refused } from "../../test/play.ts";
import { createRegistry, openSave } from "../engine/index.ts";
import { builtInPrograms } from "./index.ts";

const programs = createRegistry(builtInPrograms);

it.each(builtInPrograms)("lists $id under its own id, and opens its saves", async ({ id }) => {
  const save = play(accepted(await programs.load(id))).session.save();
  expect(accepted(await openSave(programs, save)).session.program).toBe(id);
});

it("names the programs when asked for one that it lacks", async () => {
  expect(refused(await programs.load("constructor"))).toEqual({
    code: "unknown_program",
    message: expect.stringMatching(/no program "constructor". Choose quiz, castle/),
  });
  const save = '{"format":1,"program":"chess","version":1,"seed":"","options":{}}\n';
  expect(refused(await openSave(programs, save)).code).toBe("unknown_program");
  expect(refused(await openSave(programs, "hello")).code).toBe("invalid_save");
});
