// A real pseudo-terminal with a real screen: a shell inside a tmux server of the test's own.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "./commands.ts";
import { findOnPath, type Need } from "./needs.ts";

export const tmux: Need = { name: "tmux", path: findOnPath("tmux"), install: "apt-get install tmux" };

const PATIENCE = { timeout: 30_000, interval: 25 };

export interface Terminal {
  /** Types each line and Enter, all in one burst. */
  type(...lines: string[]): void;
  /** Presses keys by their tmux names, such as `C-c` or `Up`. */
  press(...keys: string[]): void;
  /** The screen and its scrollback. With `colours`, as escape sequences. */
  screen(options?: { colours: boolean }): string;
  /** Waits until the screen matches, and gives it. */
  shows(pattern: string | RegExp): Promise<string>;
  /** Kills the command that the shell is running, as a power cut would. */
  killCommand(): void;
}

/** Opens a shell in which `parlor` runs a script. It is closed when the test ends. */
export async function openTerminal(script: string, home: string, columns = 80): Promise<Terminal> {
  const folder = scratchFolder();
  const pidFile = join(folder.path, "pid");
  const env = { PATH: process.env.PATH, HOME: home, PARLOR_HOME: home, LANG: "C.UTF-8", HISTFILE: "" };
  // Variables need no quoting, whatever their paths hold.
  const paths = { NODE: process.execPath, SCRIPT: script };
  const run = (...args: string[]): string =>
    execFileSync("tmux", ["-S", join(folder.path, "socket"), "-f", "/dev/null", ...args], {
      env: { ...env, ...paths },
      encoding: "utf8",
    });

  run(
    "new-session",
    "-d",
    "-x",
    String(columns),
    "-y",
    "50",
    "-c",
    home,
    "env PS1='$ ' bash --norc --noprofile",
  );
  onTestFinished(() => {
    run("kill-server");
    folder.remove();
  });

  const terminal: Terminal = {
    type: (...lines) => void run("send-keys", "-l", lines.map((line) => `${line}\r`).join("")),
    press: (...keys) => void run("send-keys", ...keys),
    screen: (options) => run("capture-pane", "-p", "-S", "-", ...(options?.colours ? ["-e"] : [])).trimEnd(),
    async shows(pattern) {
      await expect.poll(() => terminal.screen(), PATIENCE).toMatch(pattern);
      return terminal.screen();
    },
    killCommand: () => void process.kill(Number(readFileSync(pidFile, "utf8")), "SIGKILL"),
  };

  const parlor = `sh -c 'echo $$ > ${pidFile}; exec "$@"' sh "$NODE" "$SCRIPT" "$@"`;
  terminal.type(`parlor() { ${parlor}; }; printf '\\033[H\\033[2J\\033[3J'`);
  await terminal.shows(/^\$$/);
  return terminal;
}
