import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { complement, quiz, reverse, startSession } from "@parlor/core";
import { handInCode, linkTo } from "@parlor/core/classroom/homework";
import { chromium } from "@parlor/harness/chromium";
import { PARLOR, runNode, scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { serveFolder } from "@parlor/harness/static-site";
import {
  askedStrand,
  downloadedText,
  end,
  eventTexts,
  play,
  typeAnswers,
  withChromium,
} from "@parlor/harness/visits";
import { expect, it, onTestFinished } from "vitest";

describeWith([chromium], "homework, on a plain file server in a sub-folder", () => {
  const visit = withChromium();

  async function staticSite() {
    const folder = scratchFolder();
    cpSync(new URL("../../../apps/web/dist", import.meta.url), join(folder.path, "biology/year9"), {
      recursive: true,
    });
    const server = await serveFolder(folder.path);
    onTestFinished(server.stop);
    onTestFinished(folder.remove);
    return { site: `${server.url}/biology/year9`, stop: server.stop, folder: folder.path };
  }

  async function paste(page, text) {
    await page.locator("#hand-ins").fill(text);
    await page.getByRole("button", { name: "Mark", exact: true }).click();
  }

  const rows = (page) =>
    page
      .locator(".students tbody tr")
      .evaluateAll((all) => all.map(({ cells }) => `${cells[0].textContent} ${cells[1].textContent}`));

  /** Puts some records in the homework's store, and returns all that it holds. */
  const stored = (page, records = []) =>
    page.evaluate(async (added) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const store = (await done(indexedDB.open("parlor-homework")))
        .transaction("homework", "readwrite")
        .objectStore("homework");
      for (const record of added) store.put(record);
      return done(store.getAll());
    }, records);

  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

  async function setHomework(page, site, title, questions) {
    await page.goto(`${site}/homework?questions=${questions}`);
    await page.getByLabel("Title").fill(title);
    expect(await page.getByLabel("How many of each").inputValue()).toBe("5");
    await page.getByLabel("How many of each").fill("2");
    await press(page, "Get the link");
    return page.getByRole("textbox", { name: "Homework link" }).inputValue();
  }

  /** Answers Complement by each method in turn, and hands in if that is not the end. */
  async function work(page, name, ...solvers) {
    await page.getByText("that your teacher knows").waitFor();
    await typeAnswers(page, name);
    for (const solve of solvers) {
      await play(page, "Complement");
      await page.locator("#answer").fill(solve(await askedStrand(page)).value);
      await play(page, "Send");
    }
    if (solvers.length < 2) await end(page, "Hand in");
    return page.getByRole("textbox", { name: "Your hand-in" }).inputValue();
  }

  it("is set, done honestly, copied and restarted, and marked across two weeks", async () => {
    const { site, folder } = await staticSite();
    const { page, check } = await visit(site);
    await page.getByRole("link", { name: "Run a class" }).click();
    await page.getByText("This site has no server").waitFor();
    await check("homework-new");
    const link = await setHomework(page, site, "Week 3", "complement");
    await check("homework-link");

    const phone = await visit(link, { size: "phone" });
    const sam = await work(phone.page, "Sam", complement, complement);
    expect(await downloadedText(phone.page, "Download hand-in")).toBe(`${sam}\n`);
    await phone.check("homework-hand-in");
    const samsSave = await downloadedText(phone.page, "Download save");
    const copied = linkTo(handInCode(samsSave.replace('"name":"Sam"', '"name":"Cheat"')).value, site);
    const samsEvents = await eventTexts(phone.page);

    // A sibling, or Sam trying again, gets other strands. Each can then find their own game.
    await phone.page.goto(`${link}.`);
    await press(phone.page, "Start a new game");
    const kim = await work(phone.page, "Kim", reverse);
    expect((await eventTexts(phone.page))[3]).not.toBe(samsEvents[3]);
    await phone.page.goto(link);
    await phone.page.getByRole("button", { name: "See how it ended" }).last().click();
    expect(await phone.page.getByRole("textbox", { name: "Your hand-in" }).inputValue()).toBe(sam);
    await phone.page.goto(sam);
    await phone.page.getByRole("heading", { name: "This is your hand-in" }).waitFor();
    await phone.check("homework-own");

    const otherSam = await work((await visit(link)).page, "Sam", complement, complement);
    const exported = [
      "Time,Link",
      ...[sam, kim.slice(0, -20), kim, otherSam, sam, copied, link].map((each) => `9:00,${each}`),
    ].join("\n");
    await page.getByRole("link", { name: "Results" }).click();
    await paste(page, exported);
    await page.getByText("Marked 4 new hand-ins. Left out 1 repeat.").waitFor();
    await page.getByText(/line 3: This hand-in is cut short.*line 8: This link plays/s).waitFor();
    await expect
      .poll(() => rows(page))
      .toEqual([
        "CheatSame game as Sam 2 of 2",
        "Kim 0 of 2",
        "SamSame game as Cheat 2 of 2",
        "Sam (2) 2 of 2",
      ]);
    await check("homework-results");
    expect(JSON.stringify(await stored(page))).not.toContain("Kim");
    await press(page, "Keep them here");
    await expect.poll(async () => JSON.stringify(await stored(page))).toContain("Kim");

    writeFileSync(join(folder, "export.csv"), exported);
    expect(await runNode(PARLOR, ["quiz", "results", "--csv", join(folder, "export.csv")])).toMatchObject({
      code: 1,
      stdout: (await downloadedText(page, "Scores as CSV")).replace("\ufeff", ""),
      stderr: expect.stringContaining("export.csv:3:"),
    });

    await press(page, "Edit Cheat");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Remove");
    await expect.poll(() => rows(page)).toHaveLength(3);
    await page.reload();
    await paste(page, exported);
    await page.getByText("that you had removed").waitFor();

    await press(page, "Edit Kim");
    await page.getByRole("dialog").getByLabel("Name").fill("Kím");
    await press(page, "Rename");
    await expect.poll(() => rows(page)).toContain("Kím 0 of 2");

    // Another computer marks the download, and has no worksheet.
    const elsewhere = (await visit(kim)).page;
    await press(elsewhere, "I am the teacher: mark it");
    await expect.poll(() => rows(elsewhere)).toEqual(["Kim 0 of 2"]);
    await elsewhere.locator("#hand-ins").fill(await downloadedText(page, "All hand-ins"));
    for (const view of ["Link", "Results"])
      await elsewhere.getByRole("link", { name: view, exact: true }).click();
    await press(elsewhere, "Mark");
    await expect.poll(() => rows(elsewhere)).toHaveLength(3);
    expect(await rows(elsewhere)).toContain("Kím 0 of 2");
    expect(await elsewhere.getByRole("link", { name: "Worksheet" }).count()).toBe(0);

    const next = await setHomework(page, site, "Week 4", "complement");
    await page.goto(await work((await visit(next)).page, "Kimberley", complement, reverse));
    await page.getByText("Marked 1 new hand-in").waitFor();
    await page.getByRole("link", { name: "All homework" }).click();
    for (const title of ["Week 3", "Week 4"]) await page.getByLabel(`Put ${title} in the table`).check();
    await page.getByRole("link", { name: "Show one table" }).click();
    page.once("dialog", (dialog) => dialog.accept("KIM"));
    await press(page, "Kimberley");
    await expect.poll(() => page.locator(".gradebook tbody tr").count()).toBe(2);
    await check("homework-table");
    expect(await downloadedText(page, "Table as CSV")).toContain("Kím,0 (incomplete),1\r\nSam,2 and 2,\r\n");
  });

  it("opens what 1.2 stored, with its worksheet", async () => {
    const { site } = await staticSite();
    const fixture = (name) =>
      readFileSync(new URL(`../../core/test/fixtures/homework-1/${name}`, import.meta.url), "utf8");
    const { page, check } = await visit(`${site}/homework`);
    await page.getByLabel("Title").waitFor();
    await stored(page, JSON.parse(fixture("stored.json")));
    await page.reload();
    await page.getByRole("link", { name: "Week 3" }).click();
    await paste(page, fixture("hand-ins.txt"));
    await page.getByText("Left out 2 repeats. Left out 1 that you had removed").waitFor();
    await expect.poll(() => rows(page)).toEqual(["Ada 3", "Bo Li 1"]);

    await page.getByRole("link", { name: "Worksheet" }).click();
    await page.getByLabel("Number of questions").fill("10");
    expect(await page.locator(".answer-key li").count()).toBe(10);
    await check("homework-worksheet");
    const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThanOrEqual(2);
    const [, reverseStrand] = await page.locator(".answer-key li .spelled:first-of-type").allTextContents();
    await page.goto(fixture("link.txt").replace("https://school.example", site));
    await typeAnswers(page, "Di");
    await play(page, "Reverse");
    expect(await askedStrand(page)).toBe(reverseStrand);
  });

  it("opens what 1.3 stored", async () => {
    const { site } = await staticSite();
    const { page } = await visit(`${site}/homework`);
    await page.getByLabel("Title").waitFor();
    const fixture = new URL("../../core/test/fixtures/homework-2/stored.json", import.meta.url);
    await stored(page, JSON.parse(readFileSync(fixture, "utf8")));
    await page.reload();
    await page.getByRole("link", { name: "Week 5" }).click();
    await expect.poll(() => rows(page)).toEqual([expect.stringContaining("Ada 0 of 2")]);
    await page.getByRole("link", { name: "Worksheet" }).waitFor();
  });

  it("marks 500 hand-ins, offline", async () => {
    const { site, stop } = await staticSite();
    const links = Array.from({ length: 500 }, (_, index) => {
      const { value: session } = startSession(quiz, {
        seed: "many",
        options: { title: "Big", name: `Student ${index}`, length: 8 },
      });
      for (let answer = 0; answer < 20; answer++)
        for (const text of [`${(answer % 4) + 1}`, "ACGTACGT"]) session.send({ seat: 0, text });
      return linkTo(handInCode(session.save()).value, site);
    });
    const { page } = await visit(site, { offline: true });
    await expect.poll(() => page.evaluate("navigator.serviceWorker.controller?.state")).toBe("activated");
    stop();

    await page.goto(`${site}/play/castle`);
    await page.getByRole("heading", { name: "The Gatehouse" }).waitFor();
    await page.goto(`${site}/homework`);
    await paste(page, links.join("\n"));
    await page.getByText("Marked 500 new hand-ins").waitFor();
    await expect.poll(() => page.locator(".students tbody tr").count()).toBe(500);
  });
});
