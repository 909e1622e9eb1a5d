import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PARLOR, runNode } from "@parlor/harness/commands";
import { expect, it } from "vitest";
import { examplesIn, linkedProject } from "./docs.ts";

it.each(examplesIn("library.md", "js"))("prints what the library's page says (%#)", async (code) => {
  const script = join(linkedProject(), "example.mjs");
  writeFileSync(script, code);

  const stdout = Array.from(code.matchAll(/; \/\/ (.*\n)/g), ([, printed]) => printed).join("");
  expect(await runNode(script, [])).toEqual({ code: 0, stdout, stderr: "" });
});

it("has a tutorial whose game passes its test after every step", async () => {
  const cwd = linkedProject();
  await runNode(PARLOR, ["new", "dig"], { cwd });
  let game = readFileSync(join(cwd, "dig.mjs"), "utf8");

  const steps = examplesIn("new-program.md", "diff");
  expect(steps.length).toBeGreaterThan(2);
  for (const step of steps) {
    for (const change of step.trimEnd().split("\n\n")) {
      const side = (other) =>
        change
          .split("\n")
          .filter((line) => !line.startsWith(other))
          .map((line) => line.slice(1))
          .join("\n");
      expect(game).toContain(side("+"));
      game = game.replace(side("+"), () => side("-"));
    }
    writeFileSync(join(cwd, "dig.mjs"), game);
    expect(await runNode(join(cwd, "dig.test.mjs"), [])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/pass 10\n.*fail 0/s),
    });
  }
});
