import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STARTER_WORLD } from "@parlor/core/programs/castle/authoring";
import { PARLOR, runNode, scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { openTerminal, tmux } from "@parlor/harness/terminal";
import { expect, it, onTestFinished } from "vitest";
import { home, parlor, script } from "./parlor.ts";

const file = () => join(home.path, "my.yaml");

async function starter(edit = (text) => text) {
  writeFileSync(file(), edit((await parlor(["castle", "new"])).stdout));
}

it("takes an author from the starter to playing the checker's route", async () => {
  await starter();
  const checked = await parlor(["castle", "check", "my.yaml", "--json"]);
  const { ok, problems, endings } = JSON.parse(checked.stdout);
  expect([checked.code, ok, problems]).toEqual([0, true, []]);

  const played = await parlor(
    ["play", "castle", "--world", "my.yaml", "--danger", "0"],
    endings[0].route.join("\n"),
  );
  expect(played.stdout).toContain("You found the treasure");
  expect((await parlor(["castle", "map", "my.yaml"])).stdout).toMatch(/^flowchart.*The Loft/s);
});

it("checks a built-in castle when given no file", async () => {
  const [first, second] = await Promise.all(
    [[], ["--castle", "marl"]].map((args) => parlor(["castle", "check", ...args])),
  );
  expect(first.stdout).toMatch(/Ombry is fair: 0 errors, 0 warnings.\n$/);
  expect(second.stdout).toMatch(/Marl is fair: 0 errors, 0 warnings.\n$/);
});

it("reports each problem by file and line, and will not play or draw such a file", async () => {
  await starter((text) => text.replace("start: yard", "start: yrad").replace("danger: 2", "danger: lots"));

  const { code, stdout } = await parlor(["castle", "check", "my.yaml"]);
  expect([code, stdout.match(/^my.yaml:\d+: error/gm)]).toEqual([
    1,
    ["my.yaml:6: error", "my.yaml:7: error"],
  ]);

  for (const args of [
    ["castle", "--world"],
    ["castle", "map"],
  ]) {
    expect(await parlor([...args, "my.yaml"])).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("my.yaml: Line 6"),
    });
  }
});

it("reads the UTF-16 that PowerShell's > writes", async () => {
  await starter((text) => Buffer.from(`\ufeff${text}`, "utf16le"));
  expect((await parlor(["castle", "check", "my.yaml"])).code).toBe(0);
});

it("warns of a world that was read as Windows-1252", async () => {
  await starter((text) => Buffer.from(text.replace("The Shed", "Le Café"), "latin1"));
  expect((await parlor(["castle", "check", "my.yaml"])).stdout).toMatch(
    /^my.yaml:22: warning: .*Windows-1252/,
  );
  expect((await parlor(["castle", "--world", "my.yaml"], "quit\n")).stderr).toContain("Windows-1252");
});

it("writes the map to a file, but not over its own world", async () => {
  await starter();
  await parlor(["castle", "map", "my.yaml", "--output", "my.mmd"]);
  expect(readFileSync(join(home.path, "my.mmd"), "utf8")).toMatch(/^flowchart/);

  expect((await parlor(["castle", "map", "my.yaml", "--output", "./my.yaml"])).code).toBe(2);
  expect(readFileSync(file(), "utf8")).toContain("format: 2");
});

it("makes a link that plays with no server, and says when one is cut off", async () => {
  await starter();
  // Nothing listens there.
  const made = await parlor(["castle", "link", "my.yaml", "--server", "127.0.0.1:1"]);
  const link = made.stdout.trim();
  expect([made.stderr, link]).toEqual([
    expect.stringContaining("send the file"),
    expect.stringMatching(/^http:\/\/127.0.0.1:1\/play\/castle#world=/),
  ]);

  const [played, cut, bare] = await Promise.all(
    [link, link.slice(0, -9), link.split("#")[0]].map((world) =>
      parlor(["castle", "--world", world, "--route", "shed,yard"], "quit\n"),
    ),
  );
  expect(played).toMatchObject({
    stdout: expect.stringMatching(/You carry an oil lamp.*after 2 moves/s),
    stderr: expect.stringContaining("not part of Parlor"),
  });
  expect(cut).toMatchObject({ code: 1, stderr: expect.stringContaining("cut off") });
  expect(bare).toMatchObject({ code: 1, stderr: expect.stringContaining("holds no castle") });
});

describeWith([tmux], "after a death", () => {
  it("a terminal offers the last room again, and a pipe does not", async () => {
    const terminal = await openTerminal(script, home.path);
    terminal.type('parlor castle --danger 100 --route courtyard,chapel; echo "exit $?"');
    await terminal.shows(/^>$/m);
    terminal.type("hall", "maybe", "y");
    await terminal.shows(
      /You died after 3 moves.*Try again from the last room.*Type y or n.*The Chapel.*^>$/ms,
    );
    terminal.type("hall", "n");
    await terminal.shows(/^exit 0$/m);

    expect((await parlor(["castle", "--danger", "100"], "1\ny\n")).stdout).toMatch(
      /You died after 1 move.\n$/,
    );
  });
});

it("writes the starter to a new file, and never over one", async () => {
  expect((await parlor(["castle", "new", "--output", "my.yaml"])).code).toBe(0);
  expect(readFileSync(file(), "utf8")).toContain("format: 2");

  writeFileSync(file(), "mine");
  expect(await parlor(["castle", "new", "--output", "my.yaml"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect(readFileSync(file(), "utf8")).toBe("mine");
});

it("plays on in the castle that a save began in, after its file is edited", async () => {
  await starter();
  await parlor(["castle", "--world", "my.yaml", "--danger", "0", "--save", "game.jsonl"], "mill\n");
  await starter((text) => text.replace("The ladder holds", "The ladder breaks"));

  expect((await parlor(["resume", "game.jsonl"], "loft\n")).stdout).toContain("The ladder holds");
});

it("checks several castles, past a bad one, and ends with a row for each", async () => {
  const { path: cwd, remove } = scratchFolder();
  onTestFinished(remove);
  const check = (...args) => runNode(PARLOR, ["castle", "check", ...args], { cwd });
  writeFileSync(join(cwd, "good.yaml"), STARTER_WORLD);
  writeFileSync(join(cwd, "safe.yaml"), STARTER_WORLD.replace(/danger: \d+/g, "danger: 0"));
  writeFileSync(join(cwd, "bad.yaml"), "title: [");

  const { code, stdout } = await check("bad.yaml", "absent.yaml", "good.yaml", "safe.yaml");
  expect([
    code,
    ...stdout
      .trimEnd()
      .split("\n")
      .slice(-4)
      .map((row) => row.split(/ {2,}/).join("|")),
  ]).toEqual([
    1,
    "bad.yaml|-|-|-|1|0",
    "absent.yaml|-|-|-|1|0",
    "good.yaml|The Miller's Tower|9|4|0|0",
    "safe.yaml|The Miller's Tower|9|4|0|1",
  ]);
  const json = await check("--json", "good.yaml", "safe.yaml");
  expect([json.code, ...json.stdout.trim().split("\n").map(JSON.parse)]).toMatchObject([
    0,
    { file: "good.yaml", title: "The Miller's Tower", rooms: 9, ok: true },
    { problems: [{ code: "no_danger" }] },
  ]);
  expect([(await check("--strict", "good.yaml")).code, (await check("--strict", "safe.yaml")).code]).toEqual([
    0, 1,
  ]);
});
