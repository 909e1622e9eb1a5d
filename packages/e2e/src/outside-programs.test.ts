// A stranger's file, with its mistakes. The install tests play the examples from a real tarball.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "@parlor/client";
import { PARLOR, PARLOR_SERVER, ROOT, runNode } from "@parlor/harness/commands";
import { startServer } from "@parlor/harness/server";
import { expect, it, onTestFinished } from "vitest";
import { linkedProject } from "./docs.ts";

const GUESS = readFileSync(join(ROOT, "examples/guess.mjs"), "utf8");
const THROWS_AT_13 = GUESS.replace(
  "const verdict",
  'if (guess === 13) throw new Error("unlucky " + secret);\n$&',
);

function projectWith(source) {
  const cwd = linkedProject();
  writeFileSync(join(cwd, "game.mjs"), source);
  const parlor = (args, input) => runNode(PARLOR, args, { cwd, input, env: { PARLOR_HOME: cwd } });
  return { cwd, file: join(cwd, "game.mjs"), parlor };
}

it("saves an outside game, and loads its code only when told to", async () => {
  const { cwd, parlor } = projectWith(THROWS_AT_13);
  mkdirSync(join(cwd, "saves"));
  const save = "saves/a.jsonl";

  const played = await parlor(
    ["play", "--most", "20", "game.mjs", "--seed", "a", "--save", save],
    "20\n13\n",
  );
  expect(played).toMatchObject({ code: 1, stdout: expect.stringContaining("from 1 to 20") });
  expect(played.stderr).toMatch(/game.mjs: decide threw Error: unlucky \d+\n.*game.mjs:\d+/);

  for (const command of ["resume", "replay"]) {
    expect(await parlor([command, save])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("--program"),
    });
    expect((await parlor([command, save, "--program", "game.mjs"])).stdout).toContain("Too high");
  }
  expect((await parlor(["saves"])).stdout).toContain("guess, which needs --program FILE");
  expect((await parlor(["saves", "--program", "game.mjs"])).stdout).toContain("Guess, turn 1");
  expect((await parlor(["resume", "--program", "game.mjs"])).stderr).toContain(
    "parlor resume --program game.mjs",
  );
});

it.each([
  [GUESS.replace('id: "guess"', 'id: "quiz"'), "the id quiz is taken"],
  [GUESS.replace("export default", "export const guess ="), "its default export must be a program"],
  [GUESS.replace("help: { guess", "help: { other"), 'help has no text under "guess"'],
  [`import "left-out";\n${GUESS}`, "Install what it imports"],
  [`${GUESS}}`, "SyntaxError"],
])("names a file's mistake, and stores nothing (%#)", async (source, message) => {
  const { cwd, parlor } = projectWith(source);
  const played = await parlor(["play", "./game.mjs", "--save", "a.jsonl"]);
  expect(played).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, "a.jsonl"))).toBe(false);
});

it("will not start a server with a file that is missing or given twice", async () => {
  const { cwd } = projectWith(GUESS);
  const start = (...files) =>
    runNode(PARLOR_SERVER, ["--port", "0", ...files.flatMap((file) => ["--program", file])], {
      cwd,
      env: { PARLOR_HOME: cwd },
    });

  expect(await start("lost.mjs")).toMatchObject({
    code: 1,
    stderr: "error: lost.mjs: there is no such file.\n",
  });
  expect((await start("game.mjs", "./game.mjs")).stderr).toContain("the id guess is taken");
});

it("outlives a program that throws, and keeps a session whose program is away", async () => {
  const { cwd, file, parlor } = projectWith(THROWS_AT_13);
  const database = join(cwd, "parlor.db");
  let server = await startServer({ database, args: ["--program", file] });
  onTestFinished(() => server.stop());
  async function restart(...args) {
    await server.stop();
    server = await startServer({ database, port: server.port, args });
  }

  const client = createClient(server.url);
  const { value: key } = await client.createSession({ program: "guess", seed: "a", options: { most: 20 } });
  const { error } = await client.seat(key).send("13", 0);
  expect(error).toMatchObject({ code: "program_fault", message: expect.not.stringContaining("unlucky") });
  await expect.poll(() => server.output.stderr).toContain("unlucky");
  expect((await client.createSession({ program: file })).error.code).toBe("unknown_program");

  const stock = await parlor(["play", "guess", "--server", server.url, "--most", "7"]);
  expect(stock.stdout).toContain("from 1 to 7");

  await restart();
  expect((await client.seat(key).send("20", 0)).error).toMatchObject({
    code: "program_unavailable",
    message: expect.stringContaining("--program"),
  });

  const changed = join(cwd, "changed.mjs");
  writeFileSync(
    changed,
    GUESS.replace("secret: field.integer()", "$&, hint: field.text()").replace("options:", "version: 2, $&"),
  );
  await restart("--program", changed);
  expect((await client.seat(key).send("20", 0)).error).toMatchObject({
    code: "program_unavailable",
    message: expect.stringContaining("picked.hint"),
  });

  await restart("--program", file);
  expect((await client.seat(key).send("20", 0)).value).toMatchObject({ turn: 1, view: { tries: 1 } });
});
