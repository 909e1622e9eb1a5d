// Runs the root's npm scripts. It installs and builds whatever is missing or stale, so that a newcomer needs only
// Node and npm. It runs before any dependency exists, and so imports none.
import { fileURLToPath } from "node:url";
import { DEV_COMMANDS, develop } from "./develop.mjs";
import { CommandFailed, manifest, pnpm, reportFailure } from "./pnpm.mjs";
import { build, install, turbo } from "./workspace.mjs";

const [task = "", ...args] = process.argv.slice(2);

/** Core and the client are checked again as part of the web app, and so without Node's types. */
const CHECKS = ["lint", "imports", "unused", "typecheck:node", "@parlor/web#typecheck"];

const PACKAGES = ["core", "client", "cli", "api", "web", "e2e"];

/** @type {Record<string, () => Promise<void>>} */
const tasks = {
  build: () => build(),

  async play() {
    // A published page is a build of the web app, and a new game's test imports core's build.
    await build(["publish", "new"].includes(args[0] ?? "") ? undefined : ["apps/cli"]);
    await become("parlor");
  },

  async start() {
    await build();
    await become("parlor-server");
  },

  async class() {
    await build();
    process.env.PARLOR_HOST ||= "0.0.0.0";
    await become("parlor-server");
  },

  async dev() {
    const [app, ...rest] = args;
    if (app !== undefined && !(app in DEV_COMMANDS))
      throw new CommandFailed(
        `Choose one of ${Object.keys(DEV_COMMANDS).join(", ")}, or none for the first two.`,
        2,
      );
    await install();
    await develop(app ? [app] : ["web", "api"], rest);
  },

  async test() {
    await install();
    const [name = "", ...rest] = args;
    if (PACKAGES.includes(name)) return turbo(["test", `--filter=@parlor/${name}`, "--", ...rest]);

    await turbo([...CHECKS, "build", "--continue"]);
    // Two packages at a time: vitest leaves a core free, and much of each suite waits for other processes.
    await turbo(["test", "--concurrency=2", "--continue", ...args]);
  },

  async "test:slow"() {
    await build();
    await turbo(["test:slow", "--concurrency=2", "--continue", ...args]);
  },

  async bench() {
    await build();
    await pnpm(["--silent", "--filter", "@parlor/bench", "bench", ...args]);
  },
};

/**
 * Runs a command in this very process, so that its signals, terminal and exit code need no forwarding.
 * @param {string} command
 */
async function become(command) {
  const bin = new URL(`../${manifest.bin[command]}`, import.meta.url);
  process.argv = [process.execPath, fileURLToPath(bin), ...args];
  // npm moves to the root, but a path among the arguments is relative to where it was typed.
  process.chdir(process.env.INIT_CWD ?? ".");
  await import(bin.href);
}

/** npm passes SIGTERM to the shell that runs this script, and some shells die without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 100).unref();
}

try {
  stopWithParent();
  const run = tasks[task];
  if (!run) throw new CommandFailed(`Choose one of ${Object.keys(tasks).join(", ")}.`, 2);
  await run();
} catch (error) {
  reportFailure(error);
}
