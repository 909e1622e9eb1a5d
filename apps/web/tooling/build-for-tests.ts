import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const APP = fileURLToPath(new URL("..", import.meta.url));
export const DIST: string = `${APP}dist`;

/** Builds the app, unless turbo has just done so. */
export function setup(): void {
  if (process.env.TURBO_HASH) return;

  // Vitest's NODE_ENV would make this a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  const vite = ["node_modules/vite/bin/vite.js", "build", "--logLevel", "error"];
  execFileSync(process.execPath, vite, { cwd: APP, env, stdio: ["ignore", "ignore", "inherit"] });
}
