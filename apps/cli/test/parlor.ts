import { runNode, scratchFolder } from "@parlor/harness/commands";
import { afterEach, beforeEach, inject } from "vitest";

export const script = inject("script");

/** Each test's own empty folder. It is both the working folder and PARLOR_HOME. */
export const home = { path: "", remove() {} };
beforeEach(() => void Object.assign(home, scratchFolder()));
afterEach(() => home.remove());

/** Runs the real command to its end, with piped input. */
export function parlor(args, input = "", env = {}) {
  return runNode(script, args, { input, cwd: home.path, env: { PARLOR_HOME: home.path, ...env } });
}

export function jsonLines(text) {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
