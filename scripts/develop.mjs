// Runs apps from their source, with no build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "./pnpm.mjs";

const FROM_SOURCE = ["--import", new URL("read-typescript.mjs", import.meta.url).href];

/**
 * Node's arguments for each app. The terminal app is not restarted, since that would end the game in progress.
 * @type {Record<string, string[]>}
 */
export const DEV_COMMANDS = {
  web: [join(ROOT, "apps/web/node_modules/vite/bin/vite.js"), "--clearScreen=false"],
  api: ["--watch", "--watch-preserve-output", ...FROM_SOURCE, join(ROOT, "apps/api/src/main.ts")],
  cli: [...FROM_SOURCE, join(ROOT, "apps/cli/src/main.ts")],
};

/**
 * Runs some apps, in the folder where the command was typed, until any of them ends.
 * @param {string[]} apps
 * @param {string[]} args
 */
export async function develop(apps, args) {
  // The web app takes no paths, and its build reads the package.json of the folder that it runs in.
  const folderFor = (/** @type {string} */ app) =>
    app === "web" ? join(ROOT, "apps/web") : process.env.INIT_CWD;
  const children = apps.map((app) =>
    spawn(process.execPath, [...(DEV_COMMANDS[app] ?? []), ...args], {
      cwd: folderFor(app),
      stdio: "inherit",
    }),
  );
  const stop = () => {
    for (const child of children) child.kill();
  };
  // Ctrl-C reaches the children directly, and a game handles it itself.
  process
    .on("SIGINT", () => {})
    .on("SIGTERM", stop)
    .on("SIGHUP", stop);

  const [code] = await Promise.race(children.map((child) => once(child, "exit")));
  stop();
  process.exitCode = code ?? 1;
}
