// `npm install --global git+…` links its temporary clone into the global folder, unpacks the package
// through that link, and deletes the clone. It reports success, and leaves commands that point nowhere.
// Putting a real folder there first, with the runtime dependencies in it, makes the install whole.
import { lstatSync, mkdirSync, realpathSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifest, ROOT, runCommand } from "./pnpm.mjs";

export async function mendGlobalGitInstall() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  // `npm install --global .` also makes a link, but to a permanent checkout.
  if (isGlobal !== "true" || !prefix || !/_cacache.tmp.git-clone/.test(ROOT)) return;

  const target = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", manifest.name);
  const isLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(target) !== realpathSync(ROOT)) return;

  unlinkSync(target);
  mkdirSync(target);
  const { optionalDependencies } = manifest;
  writeFileSync(join(target, "package.json"), JSON.stringify({ optionalDependencies }));
  await runCommand("npm", ["install", "--ignore-scripts", "--no-package-lock"], { cwd: target, aside: true });
}
