import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { commandLine } from "../src/command-line.ts";
import { MAX_SAVE_BYTES } from "../src/saves/folder.ts";
import { SaveFile } from "../src/saves/save-file.ts";
import { home, jsonLines, parlor, script } from "./parlor.ts";

const read = (name) => readFileSync(join(home.path, name), "utf8");
const write = (name, text) => writeFileSync(join(home.path, name), text);
const quiz = (file, input) => parlor(["quiz", "--seed", "demo", "--save", file], input);

it("continues exactly as an unbroken game would have", async () => {
  await quiz("whole.jsonl", "Ada\n5\n1\nA\n3\nC\nquit\n");
  expect((await quiz("my game.jsonl", "Ada\n5\n1\n")).stderr).toContain("parlor resume 'my game.jsonl'");

  expect((await parlor(["resume", "my game.jsonl"], "A\n3\nC\nquit\n")).stdout).toContain(
    "Complement this strand",
  );
  expect(read("my game.jsonl")).toBe(read("whole.jsonl"));
});

it("drops a torn last line with a note, and writes on from the last whole one", async () => {
  await quiz("whole.jsonl", "Ada\n5\n1\n");
  write("torn.jsonl", read("whole.jsonl").slice(0, -10));

  expect((await parlor(["resume", "torn.jsonl"], "1\n")).stderr).toContain("cut short");
  expect(read("torn.jsonl")).toBe(read("whole.jsonl"));
});

it.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n"), ""],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le"), ""],
  ["Windows-1252", (text) => Buffer.from(text, "latin1"), "read as Windows-1252"],
  ["a cut character", (text) => Buffer.from(`${text}{"turn":3,"input":"ë`).subarray(0, -1), "cut short"],
])("opens a save with %s, and saves on as if it were clean", async (_, resave, remark) => {
  await quiz("clean.jsonl", "Zoë\n5\n");
  write("other.jsonl", resave(read("clean.jsonl")));
  await parlor(["resume", "clean.jsonl"], "1\nA\n");

  const { stderr } = await parlor(["resume", "other.jsonl"], "1\nA\n");
  expect(stderr).toContain(remark);
  expect(stderr.includes("Windows-1252")).toBe(remark.includes("Windows-1252"));
  expect(read("other.jsonl")).toBe(read("clean.jsonl"));
});

it("leaves no file behind when the first write fails, so that another try can work", async () => {
  // With no room allowed, the write fails as it would on a full disk.
  const command = `trap '' XFSZ; ulimit -f 0; exec "$@"`;
  const args = ["-c", command, "sh", process.execPath, script, "quiz", "--save", "a.jsonl"];
  expect(spawnSync("sh", args, { cwd: home.path, encoding: "utf8" }).stderr).toContain(
    "Cannot write a.jsonl",
  );
  expect((await quiz("a.jsonl", "Ada\n")).code).toBe(0);
});

it("refuses at once a file that is too large to be a save", async () => {
  write("huge.jsonl", "");
  truncateSync(join(home.path, "huge.jsonl"), 513 * 2 ** 20);
  expect((await parlor(["resume", "huge.jsonl"])).stderr).toContain("smaller than 512 MiB");
});

it("stops writing a save before it is too large to resume", () => {
  const path = join(home.path, "a.jsonl");
  const session = {
    turn: 0,
    save: (after) => (after === undefined ? "" : "é".repeat(MAX_SAVE_BYTES / 2 + 1)),
  };
  const file = SaveFile.create(path, session);
  const remarks = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  session.turn++;
  file.appendNewTurns();

  expect(remarks).toHaveBeenCalledWith(expect.stringContaining("smaller than 512 MiB"));
  expect([read("a.jsonl"), file.isUpToDate]).toEqual(["", false]);
  remarks.mockRestore();
});

it("quotes a command for each system's shell", () => {
  const words = ["parlor", "resume", "O'Brien's game.jsonl"];
  expect(commandLine(words, "linux")).toBe("parlor resume 'O'\\''Brien'\\''s game.jsonl'");
  expect(commandLine(words, "win32")).toBe(`parlor resume "O'Brien's game.jsonl"`);
});

it.each([
  ["damage", (save) => save.replace('"length":5', '"length":"x"'), "Line 4"],
  ["a newer format", (save) => save.replace('"format":1', '"format":2'), "newer Parlor"],
  ["another kind of file", () => "name,score\n", "not a Parlor save"],
])("refuses %s, and leaves the file alone", async (_, spoil, message) => {
  await quiz("good.jsonl", "Ada\n5\n1\n");
  const bad = spoil(read("good.jsonl"));
  write("bad.jsonl", bad);

  expect(await parlor(["resume", "bad.jsonl"], "A\n")).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(read("bad.jsonl")).toBe(bad);
});

it("refuses to save over a file, or to resume what is not there", async () => {
  write("notes.txt", "mine");
  expect(await quiz("notes.txt", "Ada\n")).toMatchObject({ code: 1, stdout: "" });
  expect(read("notes.txt")).toBe("mine");

  expect(await parlor(["resume", "nope"])).toMatchObject({
    code: 1,
    stderr: "error: Cannot read nope: no such file or directory.\n",
  });
  expect(await parlor(["resume"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no unfinished game"),
  });
});

it("lists saves latest first, and resumes the latest that is unfinished", async () => {
  mkdirSync(join(home.path, "saves"));
  for (const [time, input] of ["Old\n", "New\n", "Done\nquit\n"].entries()) {
    await quiz(`saves/${time}.jsonl`, input);
    utimesSync(join(home.path, `saves/${time}.jsonl`), time, time);
  }
  write("saves/junk.jsonl", "junk");

  const listed = await parlor(["saves", "--json"]);
  expect(JSON.parse(listed.stdout).saves).toMatchObject([
    { ended: true, turn: 2 },
    { ended: false },
    { program: "quiz", title: "DNA quiz", progress: expect.stringMatching(/0 points$/) },
  ]);
  expect(listed.stderr).toContain("junk.jsonl");
  expect((await parlor(["saves"])).stdout).toMatch(/^DNA quiz, .*0 points, finished, 19/);
  expect(jsonLines((await parlor(["resume", "--json"])).stdout)[0].view.name).toBe("New");
});

it("replays a game without its unrevealed move", async () => {
  const replays = [];
  for (const move of ["paper", "scissors"]) {
    await parlor(["rps", "--save", move], `r\nr\ny\n${move}\n`);
    replays.push([
      (await parlor(["replay", move])).stdout,
      (await parlor(["replay", move, "--json"])).stdout,
    ]);
  }
  expect(replays[0]).toEqual(replays[1]);
  expect(replays[0][0]).toMatch(/Draw, nobody wins.*> y.*Player 1 has chosen/s);
});

it("never lets a stranger's save control the terminal", async () => {
  await parlor(["castle", "--danger", "0", "--save", "a.jsonl"], "1\nmap\n");
  write("b.jsonl", read("a.jsonl").replace(/"(title|name|text|input)":"/g, "$&\\u001b[2J\\u009b\\u0007"));

  for (const args of [["resume"], ["replay"], ["replay", "--json"]]) {
    const { stdout } = await parlor([...args, "b.jsonl"]);
    expect(stdout).toContain("The Courtyard");
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
});
