import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { home, jsonLines, parlor, script } from "./parlor.ts";

it.each([
  ["one chunk", "r\nx\ns\nNo\n"],
  ["CRLF", "r\r\nx\r\ns\r\nNo\r\n"],
  ["no final newline", "r\nx\ns\nNo"],
])("reads every line of %s, and saves nothing unasked", async (_, input) => {
  const { code, stdout, stderr } = await parlor(["rps"], input);
  expect([code, stderr, readdirSync(home.path)]).toEqual([0, "", []]);
  expect(stdout.match(/Player \d, your move|not a move|Player 1 wins|Thanks/g)).toEqual([
    "Player 1, your move",
    "Player 2, your move",
    "not a move",
    "Player 2, your move",
    "Player 1 wins",
    "Thanks",
  ]);
});

it("notes an empty input, and succeeds", async () => {
  expect(await parlor(["play", "quiz"])).toMatchObject({
    code: 0,
    stderr: "Input ended before the program did.\n",
  });
});

it("prints the opening, then one JSON line for each line of input", async () => {
  const { stdout } = await parlor(["play", "rps", "--best-of", "3", "--json"], "r\nx\ns\nquit\n");
  expect(jsonLines(stdout)).toMatchObject([
    { turn: 0, view: { bestOf: 3 }, prompt: { id: 0, secret: true } },
    { turn: 1 },
    { error: { code: "invalid_choice" } },
    { turn: 2, events: [{ type: "revealed", winner: 0 }] },
    { turn: 3, prompt: null, outcome: { result: "ended", score: [1, 0] } },
  ]);
});

it("keeps a name from acting on the terminal, and sends a pipe no colour", async () => {
  const { stdout } = await parlor(["quiz"], "\u001b[2J<b>x</b>\n\u001b]0;x\u0007\n4\n1\nAAAA\n", {
    FORCE_COLOR: "1",
  });
  expect(stdout).toContain("Hello, [2J<b>x</b>.");
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

it("is silent when its reader has seen enough", () => {
  const pipeline = `yes help | head -n 9000 | { "$0" "$1" castle; echo "exit $?" >&3; } 2>&3 | head -n 1`;
  const output = execFileSync("sh", ["-c", `exec 3>&1; ${pipeline}`, process.execPath, script], {
    encoding: "utf8",
  });
  expect(output).toBe("The Arrears of Castle Ombry\nexit 0\n");
});

it.each([
  [["qiuz"], "Did you mean quiz?"],
  [["play", "chess"], 'There is no program "chess". Choose quiz'],
  [["play", "quiz", "--length", "0"], "length must be a whole number from 1 to 10,000"],
  [["quiz", "--lenght", "3"], "Did you mean --length?"],
  [["rps", "--best-of", "2"], "must be odd"],
  [["rps", "--opponent", "remote"], "--server URL"],
  [["rps", "--server", "ftp://x"], "--server takes an address"],
  [["castle", "chekc"], "Use new, check, map or link"],
  [["join", "nonsense"], "link"],
])("refuses %j as bad usage", async (args, message) => {
  expect(await parlor(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

it("prints its help when piped with no command", async () => {
  expect(await parlor([])).toMatchObject({ code: 0, stdout: expect.stringContaining("Usage: parlor") });
});

it("ends a piped answer only at a line feed or a carriage return", async () => {
  const updates = jsonLines((await parlor(["quiz", "--json"], "Ada\u2028Lee\r\n4\r1")).stdout);
  expect(updates.at(-1).view).toMatchObject({ name: "AdaLee", length: 4, question: { type: "complement" } });
});

it("marks every difference under the question, and ends with a command that practises it", async () => {
  const args = ["quiz", "--seed", "demo", "--name", "Ada Lee", "--length", "12"];
  const { stdout } = await parlor([...args, "--questions", "Complement, reverse"], "1\nTTTATCGACGA\n5\n");
  expect(stdout).toContain(
    ["  Asked  AAGATAGCTGCC", "  Right  TTCTATCGACGG", "  Yours  TT-TATCGACGA", "           ^        ^"].join(
      "\n",
    ),
  );
  expect(stdout).toContain("  [1] Complement  (0 of 1 right)\n  [2] Reverse\n  [5] Quit");
  expect(stdout).toMatch(
    /\n {2}parlor quiz --questions complement --length 12 --mistake \w+ --name 'Ada Lee'\n$/,
  );
});

it("shows only the parts of a long answer that differ", async () => {
  const args = ["quiz", "--seed", "demo", "--name", "Ada", "--length", "1000"];
  const { shown } = jsonLines((await parlor([...args, "--json"], "2")).stdout)[1].view.question;
  const reversed = [...shown].reverse().join("");

  const { stdout } = await parlor(args, `2\n${reversed.slice(0, 500) + reversed.slice(501)}\n2\nA`);
  expect(stdout.split("Score: -2")[0].match(/From column \d+|\^+/g)).toEqual(["From column 498", "^"]);
  expect(stdout).toMatch(/And \d+ more/);
});
