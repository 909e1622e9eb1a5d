// Installs the package outside the checkout, as users do. These need the npm registry, or npm's cache.

import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createClient } from "@parlor/client";
import { chromium } from "@parlor/harness/chromium";
import { ROOT, runNode, scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { startServer } from "@parlor/harness/server";
import { eventTexts, play, typeAnswers, withChromium } from "@parlor/harness/visits";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";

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

  const cwd = mkdtempSync(join(scratch.path, "empty-"));
  const parlor = (...args) => runNode(join(bin, "parlor"), args, { cwd, input: "quit\n" });
  const { stderr: advice } = await parlor("new", "mine");
  expect((await parlor("play", "mine.mjs")).stdout).toContain("Treasure is buried");
  expect(await parlor("publish", "mine.mjs", "--output", "mine.html")).toMatchObject({ code: 0 });
  expect(readFileSync(join(cwd, "mine.html"), "utf8")).toContain("<title>Mine</title>");
  const steps = advice.split("first:\n")[1].trim().replaceAll("\n", " && ");
  expect(await run(cwd, "sh", "-c", steps)).toMatch(/pass 10\b/);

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

const TSC = [
  join(ROOT, "node_modules/typescript/bin/tsc"),
  "--strict",
  "--module",
  "nodenext",
  "--pretty",
  "false",
];

async function expectTyped(project) {
  writeFileSync(join(project, "good.ts"), CONSUMER);
  await run(project, process.execPath, ...TSC, "good.ts");
  expect(JSON.parse(await run(project, process.execPath, "good.js"))).toEqual([
    { ok: true, value: "TGAC" },
    "gate",
    "function",
  ]);

  writeFileSync(join(project, "bad.ts"), MISUSE);
  await expect(run(project, process.execPath, ...TSC, "bad.ts")).rejects.toThrow(
    /bad.ts\(4,.*bad.ts\(5,.*bad.ts\(6,/s,
  );

  const schema = await run(project, process.execPath, "-p", 'require("parlor/world.schema.json").title');
  expect(schema).toBe("Parlor world\n");
}

const MISWRITTEN = `
import { defineProgram, field, ok } from "parlor/program";
export default defineProgram({
  id: "bad", title: "Bad", events: { added: { by: field.integer() } }, initial: () => ({ total: 0 }),
  start: () => [{ type: "begun" }],
  decide: () => ok([{ type: "added", by: "1" }]),
  evolve: (state, event) => ({ total: state.total + event.amount }),
  prompt: () => null, help: {}, view: (state) => state, outcome: () => null, describe: () => null,
});
`;

describe("a tarball", { timeout: 5 * MINUTES }, () => {
  const project = join(scratch.path, "tarball-project");
  const bin = join(project, "node_modules/.bin");
  const example = (name) => `./node_modules/parlor/examples/${name}.mjs`;
  const parlor = (args, input) =>
    runNode(join(bin, "parlor"), args, { cwd: project, input, env: { PARLOR_HOME: project } });
  let tarball = "";

  beforeAll(async () => {
    // Packing must not rebuild the files that the other tests are running.
    const pack = ["npm", "pack", "--silent", "--pack-destination", scratch.path];
    tarball = join(scratch.path, (await run(ROOT, "env", "PARLOR_BOOTSTRAP=1", ...pack)).trim());
    await install(tarball, "tarball-project", { globally: false });
  }, 5 * MINUTES);

  async function serveExamples(more = {}) {
    const args = ["guess", "nim"].flatMap((name) => ["--program", join(project, example(name))]);
    const server = await startServer({ script: realpathSync(join(bin, "parlor-server")), args, ...more });
    onTestFinished(() => server.stop());
    return server;
  }

  it("installs globally", async () =>
    expectWorking(await install(tarball, "tarball-global", { globally: true })));

  it("installs into a TypeScript project, with the licences of what it bundles", async () => {
    await expectWorking(bin);
    await expectTyped(project);

    const bundled = {
      "apps/cli": "commander",
      "apps/api": "hono",
      "apps/web": "pako",
      "packages/core": "yaml",
      "packages/client": "eventsource-parser",
    };
    for (const [folder, name] of Object.entries(bundled)) {
      const notices = readFileSync(
        join(project, "node_modules/parlor", folder, "dist/THIRD-PARTY-LICENSES.txt"),
        "utf8",
      );
      expect(notices).toMatch(new RegExp(`^${name} [\\d.]+.*?Copyright`, "ms"));
    }
  });

  it("has examples that type-check, where a program with mistakes does not", async () => {
    for (const name of ["guess", "nim"]) cpSync(join(project, example(name)), join(project, `${name}.mjs`));
    await run(project, process.execPath, ...TSC, "--checkJs", "--noEmit", "guess.mjs", "nim.mjs");

    writeFileSync(join(project, "miswritten.ts"), MISWRITTEN);
    await expect(run(project, process.execPath, ...TSC, "miswritten.ts")).rejects.toThrow(
      /ts\(5,.*ts\(6,.*ts\(7,/s,
    );
  });

  it("plays both examples in the terminal", async () => {
    const guessed = await parlor(["play", example("guess"), "--most", "2"], "1\n2\n");
    expect(guessed.stdout).toMatch(/from 1 to 2.*That is it!/s);

    const { url } = await serveExamples();
    const host = ["play", "nim", "--stones", "5", "--server", url, "--save", "host.json"];
    const [link] = /http\S+/.exec((await parlor(host, "2\n")).stdout);
    expect((await parlor(["join", link], "3\n")).stdout).toMatch(/Your opponent took 2.*You win!/s);
    expect((await parlor(["resume", "host.json"])).stdout).toContain("You lose.");
  });

  it("plays both examples over HTTP, through a restart", async () => {
    const database = join(project, "examples.db");
    const first = await serveExamples({ database });
    const client = createClient(first.url);
    const { value: guess } = await client.createSession({
      program: "guess",
      seed: "b",
      options: { most: 2 },
    });
    const { value: host } = await client.createSession({ program: "nim", options: { stones: 4 } });
    await client.seat(guess).send("help");
    await client.seat(host).send("1");

    await first.stop();
    await serveExamples({ database, port: first.port });
    const { value: guest } = await client.join({ code: host.invite.code });
    expect((await client.seat(guest).send("3")).value.outcome).toEqual({ result: "ended", winner: 1 });

    const { value: tried } = await client.seat(guess).send("1");
    const { outcome } = tried.outcome ? tried : (await client.seat(guess).send("2")).value;
    expect([tried.turn, outcome.result]).toEqual([2, "won"]);
  });

  describeWith([chromium], "in Chromium", () => {
    const visit = withChromium();

    it("lists and plays both examples", async () => {
      const { url } = await serveExamples();
      const { page, check } = await visit(url, { size: "phone" });
      await page.getByRole("link", { name: "Nim" }).waitFor();
      await check("outside-home");

      await page.getByRole("link", { name: "Guess" }).click();
      await page.getByRole("button", { name: "Start" }).click();
      await typeAnswers(page, "100");
      await expect.poll(() => eventTexts(page)).toHaveLength(2);
      await page.reload();
      await expect.poll(() => eventTexts(page)).toHaveLength(2);
      expect(await page.locator("h1").textContent()).toBe("Guess");

      await page.goto(`${url}/play/nim?stones=4`);
      const link = await page.locator(".invitation input").inputValue();
      await check("outside-invitation");
      const friend = await visit(link);
      await play(page, "Take 1 stone");
      await expect.poll(() => eventTexts(friend.page)).toHaveLength(2);
      await friend.check("outside-game");
      await play(friend.page, "Take 3 stones");
      await expect.poll(async () => (await eventTexts(page)).at(-1)).toBe("Your opponent took 3. You lose.");
    });
  });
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
