// Installs the package outside the checkout, as users do. These need the npm registry, or npm's cache.
import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, runNode, scratchFolder } from "@parlor/harness/commands";
import { startServer } from "@parlor/harness/server";
import { afterAll, expect, it } from "vitest";

const MINUTES = 60_000;
const scratch = scratchFolder();
afterAll(scratch.remove, MINUTES);

/** A user's environment: none of what npm, pnpm and turbo tell the scripts that they run, but registries. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      /registry|proxy/i.test(name) || !/^(npm_|pnpm_|turbo_|parlor_|node_path|init_cwd)/i.test(name),
  ),
);

async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

function folder(name) {
  const path = join(scratch.path, name);
  mkdirSync(path);
  return path;
}

/** Installs from a source, and gives the folder that holds the commands. */
async function install(source, name, { globally }) {
  const path = folder(name);
  if (!globally) writeFileSync(join(path, "package.json"), '{ "type": "module" }');

  const flags = [
    "--no-audit",
    "--no-fund",
    "--prefer-offline",
    ...(globally ? ["--global", "--prefix", path] : []),
  ];
  await run(path, "npm", "install", ...flags, source);
  return join(path, globally ? "bin" : "node_modules/.bin");
}

async function expectWorking(bin) {
  const played = await runNode(join(bin, "parlor"), ["castle", "--danger", "0"], { input: "road\n" });
  expect(played.stdout).toContain("You got out alive");

  const options = { script: realpathSync(join(bin, "parlor-server")), database: join(bin, "../games.db") };
  const first = await startServer(options);
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: '{"program":"quiz"}',
  };
  const { id, token, update } = await (await fetch(`${first.url}/api/v1/sessions`, request)).json();
  await first.stop();

  const { url, stop } = await startServer(options);
  try {
    const stored = await fetch(`${url}/api/v1/sessions/${id}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(await stored.json()).toEqual(update);

    for (const page of ["/", "/api/docs"]) {
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url + page)).text());
      const reply = await fetch(new URL(script, url + page));
      expect([reply.status, reply.headers.get("content-type")]).toEqual([
        200,
        expect.stringContaining("javascript"),
      ]);
    }
  } finally {
    await stop();
  }
}

const CONSUMER = `
import { castle, complement, type Result, startSession } from "parlor";
import { createClient } from "parlor/client";

const paired: Result<string> = complement("ACTG");
const started = startSession(castle, { options: { danger: 0 } });
const room: string | undefined = started.ok ? started.value.history(0).view?.room : undefined;
console.log(JSON.stringify([paired, room, typeof createClient("http://localhost").seat]));
`;

const MISUSE = `
import { castle, complement, startSession } from "parlor";
import { createClient } from "parlor/client";
startSession(castle, { options: { danger: "high" } });
complement("ACTG").value;
createClient("").seat({ id: 7, token: "" });
`;

async function expectTyped(project) {
  const tsc = [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--pretty",
    "false",
  ];
  writeFileSync(join(project, "good.ts"), CONSUMER);
  await run(project, process.execPath, ...tsc, "good.ts");
  expect(JSON.parse(await run(project, process.execPath, "good.js"))).toEqual([
    { ok: true, value: "TGAC" },
    "gate",
    "function",
  ]);

  writeFileSync(join(project, "bad.ts"), MISUSE);
  await expect(run(project, process.execPath, ...tsc, "bad.ts")).rejects.toThrow(
    /bad.ts\(4,.*bad.ts\(5,.*bad.ts\(6,/s,
  );

  const schema = await run(project, process.execPath, "-p", 'require("parlor/world.schema.json").title');
  expect(schema).toBe("Parlor world\n");
}

it("installs from a tarball, globally and into a TypeScript project", { timeout: 5 * MINUTES }, async () => {
  // Packing must not rebuild the files that the other tests are running.
  const packed = await run(
    ROOT,
    "env",
    "PARLOR_BOOTSTRAP=1",
    "npm",
    "pack",
    "--silent",
    "--pack-destination",
    scratch.path,
  );
  const tarball = join(scratch.path, packed.trim());

  await expectWorking(await install(tarball, "tarball-global", { globally: true }));
  await expectWorking(await install(tarball, "tarball-project", { globally: false }));
  await expectTyped(join(scratch.path, "tarball-project"));
});

it("installs globally from git", { timeout: 8 * MINUTES }, async () => {
  // A repository of the files as they are now, committed or not.
  const repository = folder("repository");
  const files = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(
    repository,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "Test",
  );

  await expectWorking(await install(`git+file://${repository}`, "git-global", { globally: true }));
});
