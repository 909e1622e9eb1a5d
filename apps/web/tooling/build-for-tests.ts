import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const APP = fileURLToPath(new URL("..", import.meta.url));

export const TEST_BUILD: string = `${APP}.test-build`;

/** Builds the present source once for all tests, away from `dist`. */
export function setup(): void {
  // Vitest's NODE_ENV would make this a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  const vite = ["node_modules/vite/bin/vite.js", "build", "--outDir", TEST_BUILD, "--logLevel", "error"];
  execFileSync(process.execPath, vite, { cwd: APP, env, stdio: ["ignore", "ignore", "inherit"] });
}
