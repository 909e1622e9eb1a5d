// npm runs this before it packs, and when it installs from git. Both need the built output.
import { mendGlobalGitInstall } from "./global-git-install.mjs";
import { reportFailure } from "./pnpm.mjs";
import { build } from "./workspace.mjs";

const { env } = process;
const isPnpmInstalling = env.npm_config_user_agent?.startsWith("pnpm") && env.npm_command !== "pack";
// npm sets this while it installs a git clone's dependencies, and calls `prepare` again afterwards.
const isTooEarly = env._PACOTE_NO_PREPARE_;

if (!isPnpmInstalling && !isTooEarly && !env.PARLOR_BOOTSTRAP) {
  await build().then(mendGlobalGitInstall).catch(reportFailure);
}
