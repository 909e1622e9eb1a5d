import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@parlor/harness/chromium";
import { runNode } from "@parlor/harness/commands";
import { describeWith, findOnPath } from "@parlor/harness/needs";
import { startServer } from "@parlor/harness/server";
import { withChromium } from "@parlor/harness/visits";
import { afterAll, beforeAll, expect, it } from "vitest";
import { examplesIn, linkedProject } from "./docs.ts";

const server = {};
beforeAll(async () => void Object.assign(server, await startServer()));
afterAll(() => server.stop());

/** The page's first block in a language, aimed at the test's server. */
function example(language) {
  const [code] = examplesIn("api.md", language);
  return code.replaceAll("http://localhost:3000", server.url);
}

const tools = ["curl", "jq"].map((name) => ({
  name,
  path: findOnPath(name),
  install: `sudo apt-get install ${name}`,
}));

describeWith(tools, "the curl walk-through", () => {
  it("prints what the page says", async () => {
    const finished = await promisify(execFile)("bash", ["-eo", "pipefail", "-c", example("sh")]);
    expect(finished).toEqual({ stdout: example("text"), stderr: "" });
  });
});

it("has a bot that finishes its match and exits", async () => {
  const path = linkedProject();
  writeFileSync(join(path, "bot.mjs"), example("js"));

  expect(await runNode(join(path, "bot.mjs"), [])).toEqual({
    code: 0,
    stdout: expect.stringMatching(/wins? the match.*Thanks for playing/s),
    stderr: "",
  });
});

const python = { name: "Python", path: findOnPath("python3"), install: "sudo apt-get install python3" };

describeWith([python], "the Python bot", () => {
  it("wins the quiz", async () => {
    const { stdout } = await promisify(execFile)(python.path, ["-c", example("python")], {
      env: { ...process.env, no_proxy: "*" },
    });
    expect(stdout).toBe("{'result': 'won', 'score': 10}\n");
  });
});

it("serves the app's page at its addresses, and lets a browser keep only its hashed files", async () => {
  const home = await fetch(server.url);
  const html = await home.text();
  expect(home.headers.get("cache-control")).toBe("no-cache");
  const script = /\/assets\/[\w-]+\.js/.exec(html)[0];
  for (const path of ["/play/quiz?seed=1.5", "/join/BCDFGHJK", "/homework", "/homework/"]) {
    const page = await fetch(server.url + path);
    const [, source] = /<script [^>]*src="([^"]+)"/.exec(await page.text());
    expect([page.status, new URL(source, page.url).pathname]).toEqual([200, script]);
  }

  const { headers } = await fetch(server.url + script);
  expect(headers.get("cache-control")).toContain("immutable");
  expect(headers.get("content-encoding")).toBe("gzip");

  const missing = await fetch(`${server.url}/assets/from-an-older-release.js`);
  expect([missing.status, missing.headers.get("cache-control")]).toEqual([404, "no-store"]);
});

describeWith([chromium], "the reference page", () => {
  const visit = withChromium();

  it("starts a game, with no outside host and nothing blocked", async () => {
    const { page } = await visit(`${server.url}/api/docs`);
    await page.getByText("Start a session and take its first seat").click();
    await page.getByRole("button", { name: "Try it out" }).click();
    await page.getByRole("button", { name: "Execute" }).click();
    await expect.poll(() => page.locator(".live-responses-table").textContent()).toMatch(/201.*"welcomed"/s);
  });
});
