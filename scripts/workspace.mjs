// Installs and builds, each only when its inputs have changed. Asking pnpm and turbo would take a second.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { refuseNode } from "./node-version.mjs";
import { CommandFailed, manifest, pnpm, ROOT } from "./pnpm.mjs";

const GENERATED = /^(node_modules|dist|coverage|\..*)$/;

const OUTPUTS = ["apps/cli", "apps/api", "apps/web", "packages/core", "packages/client"];

export async function install() {
  const refusal = refuseNode(manifest.engines.node, process.versions.node);
  if (refusal) throw new CommandFailed(refusal, 1);

  await unlessFresh("install", ["pnpm-lock.yaml", "pnpm-workspace.yaml"], [], async () => {
    const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
    await pnpm(["install", ...flags], { aside: true });
  });
}

/** @param {string[]} [folders] Some of the packages, rather than all. */
export async function build(folders = OUTPUTS) {
  await install();

  const inputs = ["apps", "packages", "scripts", "package.json", "pnpm-lock.yaml", "tsconfig.base.json"];
  const outputs = folders.map((folder) => `${folder}/dist`);
  const names = folders.map((folder) => basename(folder));
  await unlessFresh(`build-${names.join("-")}`, inputs, outputs, async () => {
    await turbo(
      ["build", ...names.map((name) => `--filter=@parlor/${name}`), "--output-logs=errors-only"],
      true,
    );
  });
}

/**
 * @param {string[]} args
 * @param {boolean} [aside]
 */
export function turbo(args, aside = false) {
  return pnpm(["exec", "turbo", "run", ...args], { aside });
}

/**
 * @param {string} name
 * @param {string[]} inputs
 * @param {string[]} outputs
 * @param {() => Promise<void>} work
 */
async function unlessFresh(name, inputs, outputs, work) {
  const stamp = join(ROOT, "node_modules", `.parlor-${name}`);
  const current = createHash("sha1").update(inputs.flatMap(listing).join("\n")).digest("hex");

  const isBuilt = existsSync(stamp) && outputs.every((output) => existsSync(join(ROOT, output)));
  if (isBuilt && readFileSync(stamp, "utf8") === current) return;

  await work();
  writeFileSync(stamp, current);
}

/**
 * A line for each file under a path, which changes when the file does.
 * @param {string} path
 * @returns {string[]}
 */
function listing(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];

  const names = readdirSync(join(ROOT, path)).filter((name) => !GENERATED.test(name));
  return names.flatMap((name) => listing(join(path, name)));
}
