import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../../..", import.meta.url));

/** The built commands, as users run them. */
export const PARLOR: string = join(ROOT, "apps/cli/bin.cjs");
export const PARLOR_SERVER: string = join(ROOT, "apps/api/bin.js");

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  input?: string | Uint8Array;
  env?: Record<string, string | undefined>;
  cwd?: string;
  /** The Node executable. The default is the one that runs the tests. */
  node?: string;
}

/** Runs a Node script to its end, with piped input. */
export async function runNode(script: string, args: string[], options: RunOptions = {}): Promise<Finished> {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, FORCE_COLOR: undefined, ...options.env };
  const child = spawn(options.node ?? process.execPath, [script, ...args], { env, cwd: options.cwd });
  // A command may finish without reading its input.
  child.stdin.on("error", () => {});
  child.stdin.end(options.input ?? "");

  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { code, stdout, stderr };
}

/** A new empty folder, and the function that deletes it. */
export function scratchFolder(): { path: string; remove: () => void } {
  const path = mkdtempSync(join(tmpdir(), "parlor-"));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}
