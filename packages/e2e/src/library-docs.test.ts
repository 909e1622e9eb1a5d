import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runNode } from "@parlor/harness/commands";
import { expect, it } from "vitest";
import { examplesIn, linkedProject } from "./docs.ts";

it.each(examplesIn("library.md", "js"))("prints what the library's page says (%#)", async (code) => {
  const script = join(linkedProject(), "example.mjs");
  writeFileSync(script, code);

  const stdout = Array.from(code.matchAll(/; \/\/ (.*\n)/g), ([, printed]) => printed).join("");
  expect(await runNode(script, [])).toEqual({ code: 0, stdout, stderr: "" });
});

it("shows the example that ships, and a test of it that passes", async () => {
  const [program, test] = examplesIn("new-program.md", "js");
  expect(readFileSync(join(ROOT, "examples/guess.mjs"), "utf8")).toContain(program);

  const project = linkedProject();
  writeFileSync(join(project, "guess.mjs"), program);
  writeFileSync(join(project, "guess.test.mjs"), test);
  expect(await runNode(join(project, "guess.test.mjs"), [])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/pass 10\n.*fail 0/s),
  });
});
