import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, launchChromium } from "@parlor/harness/chromium";
import { PARLOR, ROOT, runNode, scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { firefox, openFirefox, openWebKit, webkit } from "@parlor/harness/other-browsers";
import { serveFolder } from "@parlor/harness/static-site";
import { downloadedText, eventTexts, play, typeAnswers, withChromium } from "@parlor/harness/visits";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";

// Outside the checkout, so that no node_modules is in reach.
const folder = scratchFolder();
const at = (name) => join(folder.path, name);
const parlor = (args, input) => runNode(PARLOR, args, { cwd: folder.path, input });
const example = (name) => readFileSync(join(ROOT, "examples", `${name}.mjs`), "utf8");
const onDisk = (page) => pathToFileURL(at(`site/${page}.html`)).href;

const MARKUP = "</script><!--<script><b>$&</b>";
const requests = [];
const listener = createServer((request, response) => {
  requests.push(request.url);
  response.end();
});

/** Dig, with some code run at each answer. */
const planted = (code) => example("dig").replace("const choice =", `${code}; const choice =`);

let site: Awaited<ReturnType<typeof serveFolder>>;
beforeAll(async () => {
  await new Promise((listening) => listener.listen(0, "127.0.0.1", listening));
  const address = `127.0.0.1:${listener.address().port}`;
  const files = {
    ...Object.fromEntries(
      ["dig", "tictactoe", "lowest", "guess"].map((name) => [`${name}.mjs`, example(name)]),
    ),
    "twin.mjs": example("dig"),
    "markup.mjs": example("dig")
      .replace('"Dig"', () => `"${MARKUP}"`)
      .replace("is buried", () => MARKUP),
    "loop.mjs": planted('while (text === "loop");'),
    "nosy.mjs": `const reached = {};
      const attempt = (name, act) => (async () => act())().then(() => (reached[name] = true), () => (reached[name] = false));
      const opened = (it, event) => new Promise((yes, no) => Object.assign(it, { [event]: yes, onerror: no }));
      function pry() {
        attempt("fetch", () => fetch("http://${address}/fetch", { mode: "no-cors" }));
        attempt("socket", () => opened(new WebSocket("ws://${address}/socket"), "onopen"));
        attempt("import", () => Function('return import("http://${address}/import")')());
        attempt("database", () => opened(indexedDB.open("parlor"), "onsuccess"));
        attempt("storage", () => localStorage.length);
        attempt("caches", async () => (await caches.match("http://127.0.0.1/results")).text());
      }
      ${planted('if (text === "pry") pry(); return fail("invalid_input", JSON.stringify([Object.keys(reached).length, Object.keys(reached).filter((name) => reached[name])]))')}`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text);
  await parlor(["castle", "new", "--output", "keep.yaml"]);
  expect(await parlor(["publish", ...Object.keys(files), "keep.yaml", "--output", "site"])).toMatchObject({
    code: 0,
  });
  site = await serveFolder(at("site"), {});
}, 60_000);
afterAll(async () => {
  listener.close();
  await site?.stop();
  folder.remove();
});

describe("the commands", () => {
  it("write pages within their sizes", () => {
    expect(statSync(at("site/tictactoe.html")).size).toBeLessThanOrEqual(300_000);
    expect(statSync(at("site/keep.html")).size).toBeLessThanOrEqual(500_000);
  });

  it("name each broken file of a class, and publish the rest", async () => {
    mkdirSync(at("class"));
    const broken = {
      "hangs.mjs": ["for (;;);", "did not start in time"],
      "exits.mjs": ["process.exit(0);", "process is not defined"],
      "imports.mjs": ['import "./other.mjs";', "bundle the rest into one file first"],
      "later.mjs": ["const load = (name) => import(name);", "bundle the rest"],
      "syntax.mjs": ["let a;\nlet b = {;", "syntax.mjs:2"],
      "castle.yaml": ["title: [", "line"],
    };
    for (const [name, [text]] of Object.entries(broken)) writeFileSync(at(`class/${name}`), text);
    for (const name of ["index.mjs", "dig.mjs", "dig.test.mjs"])
      writeFileSync(at(`class/${name}`), example("dig"));

    const files = [...readdirSync(at("class")).map((name) => `class/${name}`), "dig.mjs"];
    const { code, stderr } = await parlor(["publish", ...files, "--output", "all"]);
    expect(code).toBe(1);
    for (const [name, [, cause]] of Object.entries(broken))
      expect(
        stderr
          .split("error: ")
          .find((error) => error.startsWith(`class/${name}`))
          ?.toLowerCase(),
      ).toContain(cause);
    expect(readdirSync(at("all"))).toEqual(["dig-2.html", "dig.html", "index-2.html", "index.html"]);
    expect(readFileSync(at("all/index.html"), "utf8")).toContain(
      'href="./index-2.html">Dig</a> <small>index.mjs',
    );
  }, 60_000);

  it("never write over a game, or an index that is not their own", async () => {
    expect(await parlor(["publish", "dig.mjs", "--output", "./dig.mjs"])).toMatchObject({ code: 2 });
    expect(await parlor(["publish", "--output", "dig.mjs", "guess.mjs"])).toMatchObject({ code: 2 });
    mkdirSync(at("www"));
    writeFileSync(at("www/index.html"), "Mine");
    expect(await parlor(["publish", "dig.mjs", "--output", "www"])).toMatchObject({ code: 2 });
    expect(await parlor(["new", "dig"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("already exists"),
    });
    expect([readFileSync(at("dig.mjs"), "utf8"), readdirSync(folder.path).includes("dig.test.mjs")]).toEqual([
      example("dig"),
      false,
    ]);
  });

  it("start a game that plays alone, and show its events and state", async () => {
    expect(await parlor(["new", "Gold_rush"])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("npm install"),
    });
    const { stdout, stderr } = await parlor(["play", "--debug", "Gold_rush.mjs", "--json"], "5\nquit\n");
    expect(JSON.parse(stdout.split("\n")[0]).program).toBe("gold-rush");
    expect(stderr).toMatch(
      /\[turn 1\] events: \[ \{ type: 'dug', cell: 5.*\n\[turn 1\] state: \{ treasure: \d, holes: \[ 5 \] \}/,
    );
  });
});

describeWith([chromium], "a published page", () => {
  const visit = withChromium();
  const heading = (page) => page.locator("h1").innerText();

  it("plays two seats from disk, keeps its place, and plays again", async () => {
    const { page, check } = await visit(onDisk("tictactoe"), { size: "phone" });
    for (const cell of [1, 4, 2]) await play(page, `Cell ${cell}`);
    await page.reload();
    await page.getByText("Player 2's turn").waitFor();
    await check("published-tictactoe");
    for (const cell of [5, 3]) await play(page, `Cell ${cell}`);
    await page.getByText("Player 1 wins").waitFor();
    await page.getByRole("button", { name: "Start again" }).click();
    await page.getByRole("button", { name: "Cell 1, free" }).waitFor();
    expect([await heading(page), await page.getByRole("link").count()]).toEqual(["Tic-tac-toe", 0]);
  });

  it("offers its options, and hides each secret from the next player, after a reload too", async () => {
    const { page, check } = await visit(onDisk("lowest"), { size: "phone" });
    await page.getByLabel("How many play").fill("4");
    await page.getByRole("button", { name: "Start" }).click();
    for (const seat of [2, 3, 4]) {
      await typeAnswers(page, `77${seat}`);
      await page.getByText(`Pass this to Player ${seat}`).waitFor();
      await page.reload();
      await page.getByText(`Pass this to Player ${seat}`).waitFor();
      await page.getByText(`Player ${seat - 1} has chosen.`).waitFor();
      if (seat === 2) await check("published-hand-over");
      await page.getByRole("button", { name: `I am Player ${seat}` }).click();
      await page.getByText(`You are Player ${seat}.`).last().waitFor();
      expect(await page.locator("main").innerText()).not.toMatch(/77|Download save/);
    }
    await typeAnswers(page, "5");
    await page.getByText("Player 4 wins").waitFor();
  });

  it.each([
    ["guess", ["play", "guess.mjs", "--most", "900"], "&most=900", ["4", "700", "help", "quit"]],
    ["keep", ["castle", "--world", "keep.yaml"], "", ["1", "look", "quit"]],
  ])("gives the terminal's game of %s for the same seed", async (name, command, query, answers) => {
    await parlor([...command, "--seed", "same", "--save", `${name}.jsonl`], `${answers.join("\n")}\n`);
    const { page, check } = await visit(`${site.url}/${name}.html?seed=same${query}`);
    for (const answer of answers) {
      await page.getByRole("log").waitFor();
      const heard = (await eventTexts(page)).length;
      await typeAnswers(page, answer);
      await page.locator("[role=log] .event").nth(heard).waitFor();
    }
    await check(`published-${name}`);
    await page.setViewportSize({ width: 390, height: 740 });
    const [title, tools] = await Promise.all(
      ["h1", ".toolbar"].map((each) => page.locator(each).boundingBox()),
    );
    expect(tools.x >= title.x + title.width || tools.y >= title.y + title.height).toBe(true);
    expect(await downloadedText(page, "Download save")).toBe(readFileSync(at(`${name}.jsonl`), "utf8"));
  });

  it("is followed by a second tab, and shares no save with another game of the same id", async () => {
    const { page } = await visit(`${site.url}/dig.html`);
    await page.getByRole("log").waitFor();
    const [second, twin] = [await page.context().newPage(), await page.context().newPage()];
    await second.goto(page.url());
    await second.getByRole("log").waitFor();
    await play(page, "Cell 5");
    await expect.poll(() => eventTexts(second)).toEqual(await eventTexts(page));
    await twin.goto(`${site.url}/twin.html`);
    await expect.poll(() => eventTexts(twin)).toHaveLength(1);
  });

  it("opens the progress that version 1 stored", async () => {
    const { page } = await visit(`${site.url}/tictactoe.html`);
    await page.getByRole("log").waitFor();
    const stored = readFileSync(new URL("../fixtures/published-1/tictactoe.json", import.meta.url), "utf8");
    await page.evaluate((value) => localStorage.setItem(localStorage.key(0), value), stored);
    await page.reload();
    await page.getByRole("button", { name: "Cell 5, X" }).waitFor();
  });

  it("keeps markup as text, in the index too", async () => {
    const { page } = await visit(onDisk("index"));
    await page.getByRole("link", { name: MARKUP }).click();
    await expect.poll(() => eventTexts(page)).toEqual([`Treasure ${MARKUP} in one of these cells.`]);
    expect([await heading(page), await page.locator("b").count()]).toEqual([MARKUP, 0]);
  });

  it("is offered by the castle writing page", async () => {
    const app = await serveFolder(join(ROOT, "apps/web/dist"));
    onTestFinished(app.stop);
    const { page } = await visit(`${app.url}/castle/write/`);
    writeFileSync(at("site/written.html"), await downloadedText(page, "Save as a web page"));
    const written = await visit(onDisk("written"));
    await written.page.getByRole("heading", { name: "Map" }).waitFor();
  });

  /** Chromium, as the other browsers are driven. */
  async function openChromium() {
    const browser = await launchChromium();
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (expression) => page.evaluate(expression),
      click: (selector) => page.click(selector),
      enter: (_, text) => typeAnswers(page, text),
      close: () => browser.close(),
    };
  }

  for (const [need, open] of [
    [chromium, openChromium],
    [firefox, openFirefox],
    [webkit, openWebKit],
  ]) {
    describeWith([need], `in ${need.name}`, () => {
      it("plays a game and a castle, stops an endless turn, and keeps a game from the network and the host's data", async () => {
        const tab = await open();
        onTestFinished(tab.close);
        const shows = (text) =>
          expect.poll(() => tab.evaluate("document.body.innerText"), { timeout: 30_000 }).toContain(text);
        async function start(url) {
          await tab.goto(url);
          await shows("Send");
        }

        await start(onDisk("tictactoe"));
        await tab.click(".scene button");
        await shows("X took cell 1");
        await tab.reload();
        await shows("Player 2's turn");
        await start(`${onDisk("keep")}?danger=0`);
        await tab.enter("#answer", "quit");
        await shows("Start again");

        await start(onDisk("loop"));
        await tab.enter("#answer", "loop");
        await shows("so it was stopped");
        await tab.click(".scene button");
        await shows("Cell 1 ");

        await start(`${site.url}/nosy.html`);
        await tab.evaluate(
          `caches.open("host").then((cache) => cache.put("http://127.0.0.1/results", new Response("Ada")))`,
        );
        await tab.enter("#answer", "pry");
        await shows("[0,[]]");
        await tab.evaluate(`document.querySelector("#answer").value = ""`);
        await expect
          .poll(
            async () => {
              await tab.click(".scene button");
              await shows("]]");
              return tab.evaluate("document.body.innerText");
            },
            { timeout: 20_000, interval: 500 },
          )
          .toContain("[6,[]]");
        expect(requests).toEqual([]);
      }, 180_000);
    });
  }
});
