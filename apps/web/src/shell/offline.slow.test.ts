import { cpSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInPrograms } from "@parlor/core/programs";
import { chromium } from "@parlor/harness/chromium";
import { scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { serveFolder } from "@parlor/harness/static-site";
import { eventTexts, typeAnswers, withChromium } from "@parlor/harness/visits";
import { expect, it, onTestFinished } from "vitest";
import { DIST } from "../../tooling/build-for-tests.ts";

describeWith([chromium], "the offline copy", () => {
  const visit = withChromium();

  /** One visit to a host of its own, which the test may stop or change. */
  async function install() {
    const folder = scratchFolder();
    cpSync(DIST, folder.path, { recursive: true });
    const site = await serveFolder(folder.path);
    onTestFinished(site.stop);
    onTestFinished(folder.remove);

    const { page } = await visit(site.url, { offline: true });
    await expect.poll(() => page.evaluate("navigator.serviceWorker.controller?.state")).toBe("activated");
    return { page, site, folder: folder.path };
  }

  it("opens every program, and plays, after one visit to a host that has since gone", async () => {
    const { page, site } = await install();
    site.stop();
    await Promise.all([page.waitForResponse(/programs\.json/), page.reload()]);

    for (const { id, title } of builtInPrograms) {
      await page.goto(`${site.url}/play/${id}`);
      await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    }

    await page.goto(`${site.url}/play/rps`);
    await typeAnswers(page, "r", "s");
    await expect.poll(async () => (await eventTexts(page)).at(-1)).toContain("Rock breaks scissors");
  });

  it("leaves the host's own pages alone", async () => {
    const { page, site, folder } = await install();
    mkdirSync(join(folder, "classes/year9"));
    for (const file of ["notes.html", "classes/year9/index.html"]) {
      writeFileSync(join(folder, file), `<h1>${file}</h1>`);
      await page.goto(`${site.url}/${file.replace("index.html", "")}`);
      expect(await page.locator("h1").textContent()).toBe(file);
    }
  });

  it("keeps an open page's files, and takes up a new release at the next change of screen", async () => {
    const { page, folder } = await install();
    const edit = (file, from, to) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
    const [dropped] = /assets\/worker[^"]+/.exec(readFileSync(join(folder, "sw.js"), "utf8"));
    renameSync(join(folder, dropped), join(folder, "assets/next.js"));
    edit("sw.js", dropped, "assets/next.js");
    edit("index.html", "<html ", '<html data-release="next" ');
    edit("sw.js", /\w+(?=","url":"index\.html")/, "next");

    await page.evaluate(async () => {
      const replaced = new Promise((resolve) =>
        navigator.serviceWorker.addEventListener("controllerchange", resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await replaced;
    });
    expect(await page.locator("html").getAttribute("data-release")).toBeNull();
    await expect.poll(() => page.evaluate("navigator.serviceWorker.controller.state")).toBe("activated");
    expect(await page.evaluate(async (path) => (await fetch(path)).status, dropped)).toBe(200);

    await page.getByRole("link", { name: "DNA quiz" }).click();
    await page.locator("html[data-release=next] #answer").waitFor();
  });
});
