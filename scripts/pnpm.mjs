// Runs the pinned pnpm through npx, which also puts it on the PATH, where turbo looks for it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @type {Record<"name" | "packageManager", string> & Record<"bin" | "optionalDependencies", Record<string, string>> & { engines: { node: string } }} */
export const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** npm sets these for its scripts. If they were passed on, pnpm would install globally, or not at all. */
const NPM_MODES =
  /^npm_config_(global|prefix|global_prefix|local_prefix|location|omit|production|force|dry_run|json)$/i;

/** @type {NodeJS.Signals[]} */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

export class CommandFailed extends Error {
  /**
   * @param {string} message
   * @param {number} exitCode
   */
  constructor(message, exitCode) {
    super(message);
    this.exitCode = exitCode;
  }
}

/**
 * Ends with one line for a failure that is already understood. Any other is thrown on, with its stack.
 * @param {unknown} error
 */
export function reportFailure(error) {
  if (!(error instanceof CommandFailed)) throw error;
  console.error(error.message);
  process.exitCode = error.exitCode;
}

/**
 * @param {string[]} args
 * @param {{ aside?: boolean }} [options] `aside` sends the output to standard error, away from results.
 */
export function pnpm(args, options) {
  return runCommand("npx", ["--yes", "--prefer-offline", manifest.packageManager, ...args], options);
}

/**
 * @param {"npm" | "npx"} command
 * @param {string[]} args
 * @param {{ aside?: boolean, cwd?: string }} [options]
 */
export async function runCommand(command, args, { aside = false, cwd = ROOT } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !NPM_MODES.test(name));
  const isWindows = process.platform === "win32";
  // On Windows these commands are batch files, which only a shell can run, and a shell takes one line.
  const line = [command, ...args.map((arg) => `"${arg}"`)].join(" ");
  const child = spawn(isWindows ? line : command, isWindows ? [] : args, {
    cwd,
    env: { ...Object.fromEntries(inherited), PARLOR_BOOTSTRAP: "1", TURBO_TELEMETRY_DISABLED: "1" },
    // Standard input is kept for the game.
    stdio: ["ignore", aside ? 2 : 1, 2],
    // npx passes no signal through its shell, so the child leads a group that can be signalled whole.
    detached: !isWindows,
    shell: isWindows,
  });

  /** @param {NodeJS.Signals} signal */
  const forward = (signal) =>
    isWindows || !child.pid ? child.kill(signal) : process.kill(-child.pid, signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  const [code, signal] = /** @type {[number | null, NodeJS.Signals]} */ (await once(child, "exit"));
  for (const signal of SIGNALS) process.off(signal, forward);

  if (code === 0) return;
  throw new CommandFailed(`Failed: ${command} ${args.join(" ")}`, code ?? 128 + constants.signals[signal]);
}
