import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PARLOR, runNode, scratchFolder } from "@parlor/harness/commands";
import { expect, it, onTestFinished } from "vitest";

it("hands in saved quizzes, and marks a folder of them by homework", async () => {
  const { path: cwd, remove } = scratchFolder();
  onTestFinished(remove);
  const parlor = (args, input = "") => runNode(PARLOR, args, { cwd, input });
  mkdirSync(join(cwd, "work"));

  for (const [name, title] of [
    ["Ada", "Week 1"],
    ["Bo", "Week 1"],
    ["Cy", "Week 2"],
  ]) {
    await parlor(
      ["quiz", "--seed", "s", "--length", "6", "--title", title, "--name", name, "--save", name],
      "1\nA\n",
    );
    const { stdout } = await parlor(["quiz", "handin", name, "--server", "https://school.example/dna"]);
    expect(stdout).toMatch(/^https:..school.example.dna.homework#handin=\S+\n$/);
    writeFileSync(join(cwd, "work", `${name}.txt`), stdout + stdout);
  }

  const { code, stdout } = await parlor(["quiz", "results", "--json", "work"]);
  expect([code, ...stdout.trim().split("\n").map(JSON.parse)]).toMatchObject([
    0,
    {
      title: "Week 1",
      students: [{ label: "Ada", score: -1, finished: false }, { label: "Bo" }],
      questions: [{ attempts: 2 }, {}, {}, {}],
    },
    { title: "Week 2", students: [{ label: "Cy" }] },
  ]);
  expect((await parlor(["quiz", "results", "--csv", "work"])).stdout).toMatch(
    /^Homework,Name,Score.*\r\nWeek 2,Cy,-1,/s,
  );
  expect(await parlor(["quiz", "results", "missing", "work"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Week 1: 2 hand-ins"),
  });
  expect(await parlor(["quiz", "results"], "no links")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no hand-in"),
  });
});

it("sets a homework, plays its link with no server, and prints the same hand-in again", async () => {
  const { path: cwd, remove } = scratchFolder();
  onTestFinished(remove);
  const parlor = (args, input = "") => runNode(PARLOR, args, { cwd, input });
  const set = "--title W1 --length 5 --questions reverse --each 2 --server https://school.example/dna";
  const link = (await parlor(["quiz", "homework", ...set.split(" ")])).stdout.trim();

  const played = await parlor(["join", `${link}.`, "--name", "Ada", "--save", "ada"], "2\nA\n2\nA\n");
  const handIn = played.stdout.trim().split("\n").at(-1);
  expect(handIn).toMatch(/^https:..school.example.dna.homework#handin=/);
  expect((await parlor(["quiz", "handin", "ada"])).stdout.trim()).toBe(handIn);

  // A link cannot give the command's own flags.
  const other = await parlor(["join", link.replace("&v=", "&save=planted&v="), "--json"], "Bo\nquit\n");
  const { handIn: second } = JSON.parse(other.stdout.trim().split("\n").at(-1));
  expect(readdirSync(cwd)).toEqual(["ada"]);
  expect(await parlor(["quiz", "results"], `${handIn}\n${second}\n${link}`)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/0 of 2 +yes +Ada\n0 of 2 +no +Bo/),
    stderr: expect.stringContaining("standard input:3: This link plays the quiz"),
  });
  expect((await parlor(["quiz", "homework", "--length", "10000"])).code).toBe(2);
});
