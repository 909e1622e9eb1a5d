import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describeWith } from "@parlor/harness/needs";
import { openTerminal, tmux } from "@parlor/harness/terminal";
import { expect, it } from "vitest";
import { home, parlor, script } from "./parlor.ts";

/** A terminal that has run a command, and shows its first prompt. */
async function running(command, columns) {
  const terminal = await openTerminal(script, home.path, columns);
  terminal.type(command);
  await terminal.shows(/^(\(hidden\) )?>$/m);
  return terminal;
}

describeWith([tmux], "on a terminal", () => {
  it("hides a move, even one typed ahead or mistyped, and keeps it out of history", async () => {
    const terminal = await running("parlor rps");
    terminal.type("ScIsS", "RoCk", "PaPeR", "yEs", "ScIsSoRs");
    await terminal.shows(/Paper covers rock.*> yEs.*Player 2, your move/s);

    terminal.type("r");
    await terminal.shows(/Rock breaks scissors.*^>$/ms);
    terminal.press("Up", "x");
    expect(await terminal.shows(/^> yEsx$/m)).not.toMatch(/ScIsS|RoCk|PaPeR/);
  });

  it.each([
    ["C-c", 130],
    ["C-d", 0],
  ])("leaves the terminal as it was on %s, and says how to resume", async (key, code) => {
    const terminal = await running('before=$(stty -g); parlor rps; echo "exit $?"');
    terminal.press(key);
    expect(await terminal.shows(`exit ${code}`)).toContain("run: parlor resume");

    terminal.type('[ "$before" = "$(stty -g)" ] && echo "modes kept"');
    await terminal.shows(/^modes kept$/m);
  });

  it("resumes after SIGKILL where the player was, and keeps a second terminal out until then", async () => {
    const first = await running("parlor castle --seed demo --danger 0");
    first.type("courtyard", "chapel");
    await first.shows("You take a candle");

    expect(await parlor(["resume"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("another terminal"),
    });
    first.killCommand();
    await first.shows("Killed");

    const second = await running("parlor resume");
    expect(second.screen()).toMatch(/The Chapel.*You take a candle.*Where to/s);
    second.type("quit");
    await second.shows("You gave up after 2 moves.");

    const [save] = readdirSync(join(home.path, "saves")).filter((name) => name.endsWith(".jsonl"));
    expect(statSync(join(home.path, "saves", save)).mode & 0o077).toBe(0);
  });

  it("lines a wrong answer up under the right one, edits lines, and shows the score", async () => {
    const terminal = await running("parlor quiz --name Ada --length 6 --seed demo");
    terminal.type("reverse");
    const [, strand] = /strand: (\w+)/.exec(await terminal.shows("Your answer"));
    const right = [...strand].reverse().join("");
    const wrong = right.slice(0, 2) + (right[2] === "A" ? "C" : "A") + right.slice(3);

    terminal.press(...wrong.slice(1), "X", "BSpace", "Home", wrong[0], "Enter");
    const screen = await terminal.shows("(score -1)");
    expect(screen).toContain(`  Right  ${right}\n  Yours  ${wrong}\n           ^`);
    expect(terminal.screen({ colours: true })).toContain("\u001b[3");
  });

  it("wraps between words, and has no colour under NO_COLOR", async () => {
    const terminal = await running("NO_COLOR=1 parlor castle", 40);
    expect(terminal.screen({ colours: true })).not.toContain("\u001b");
    expect(terminal.screen().replaceAll("\n", " ")).toContain(
      "has paid no tax for two hundred and twelve years, on the grounds that everyone in it is dead.",
    );
  });

  it("offers the programs and unfinished games when given no command", async () => {
    const terminal = await running("parlor quiz --name Ada");
    terminal.press("C-d");
    await terminal.shows("parlor resume");

    terminal.type("parlor");
    expect(await terminal.shows("Green crud")).toContain("Continue DNA quiz (Ada, 0 points, turn 0)");
    terminal.press("Enter");
    await terminal.shows(/Resuming quiz.*How many bases/s);
    terminal.type("4");
    await terminal.shows("Each strand has 4 bases.");
  });

  it("says when the save stops being writable, and plays on", async () => {
    const terminal = await running("parlor castle --danger 0 --save game.jsonl");
    rmSync(join(home.path, "game.jsonl"));
    terminal.type("courtyard", "chapel");

    const screen = await terminal.shows("You take a candle");
    expect(screen.match(/Cannot save to game.jsonl/g)).toHaveLength(1);
  });
});
