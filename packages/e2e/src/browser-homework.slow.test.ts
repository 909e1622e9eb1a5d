import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { complement, quiz, reverse, startSession } from "@parlor/core";
import { handInLink } from "@parlor/core/classroom/homework";
import { chromium } from "@parlor/harness/chromium";
import { PARLOR, runNode, scratchFolder } from "@parlor/harness/commands";
import { describeWith } from "@parlor/harness/needs";
import { serveFolder } from "@parlor/harness/static-site";
import { askedStrand, downloadedText, end, play, typeAnswers, withChromium } from "@parlor/harness/visits";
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

  it("is set, done by three students, and marked from a pasted export", async () => {
    const { site, folder } = await staticSite();
    const { page, check } = await visit(site);
    await page.getByRole("link", { name: "Run a class" }).click();
    await page.getByText("This site has no server").waitFor();
    await page.getByLabel("Title").fill("Week 3");
    await page.getByLabel("Bases in each strand").fill("16");
    await page.getByLabel("Translate").check();
    await check("homework-new");
    await page.getByRole("button", { name: "Get the link" }).click();
    const link = await page.getByLabel("Homework link").inputValue();
    await check("homework-link");

    async function student(name, ...solvers) {
      const { page, check } = await visit(link, { size: "phone" });
      await typeAnswers(page, name);
      for (const solve of solvers) {
        await play(page, "Complement");
        await page.locator("#answer").fill(solve(await askedStrand(page)).value);
        await play(page, "Send");
      }
      await end(page, "Quit");
      const handIn = await page.getByLabel("Your hand-in").inputValue();
      expect(await downloadedText(page, "Download hand-in")).toBe(`${handIn}\n`);
      await check("homework-hand-in");

      await page.goto(`${site}/homework`);
      await page.getByRole("link", { name: `Week 3, ${name}` }).click();
      expect(await page.getByLabel("Your hand-in").inputValue()).toBe(handIn);
      await page.getByRole("button", { name: "Start again" }).click();
      await page.getByRole("button", { name: "Start a new game" }).click();
      await page.getByText("to get the link that you hand in").waitFor();
      return handIn;
    }
    const sam = await student("Sam", complement, complement);
    const kim = await student("Kim", reverse, reverse, complement);
    const otherSam = await student("Sam", reverse);
    const exported = [
      "Time,Link",
      `9:00,${sam}`,
      `9:05,${kim.slice(0, -20)}`,
      `9:06,${kim}`,
      `9:10,${otherSam}`,
      `9:11,${sam}`,
    ].join("\n");

    await page.getByRole("link", { name: "Results" }).click();
    await paste(page, exported);
    await page.getByText("Marked 3 new hand-ins. Left out 1 repeat.").waitFor();
    await page.getByText("Pasted text, line 3: This hand-in is cut short").waitFor();
    await expect.poll(() => rows(page)).toEqual(["Kim 0", "Sam 4", "Sam (2) -1"]);
    await page.getByText("2 students reversed instead of complementing, in 3 answers").waitFor();
    await check("homework-results");
    expect(
      (await downloadedText(page, "Answers as CSV")).match(/\r\nWeek 3,[^,]+,,complement,/g),
    ).toHaveLength(6);

    writeFileSync(join(folder, "export.csv"), exported);
    const terminal = await runNode(PARLOR, ["quiz", "results", "--csv", join(folder, "export.csv")]);
    expect(terminal).toMatchObject({
      code: 1,
      stdout: (await downloadedText(page, "Scores as CSV")).replace("\ufeff", ""),
      stderr: expect.stringContaining("export.csv:3:"),
    });

    await page.getByRole("button", { name: "Edit Kim" }).click();
    await page.getByRole("textbox", { name: "Name" }).fill("Kimberley");
    await page.getByRole("button", { name: "Rename" }).click();
    await page.getByRole("button", { name: "Edit Sam", exact: true }).click();
    page.once("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Remove" }).click();
    await expect.poll(() => rows(page)).toHaveLength(2);
    await page.reload();
    await paste(page, exported);
    await page.getByText("that you had removed").waitFor();
    await expect.poll(() => rows(page)).toEqual(["Kimberley 0", "Sam (2) -1"]);

    await page.getByRole("link", { name: "Worksheet" }).click();
    await page.getByLabel("Number of questions").fill("10");
    expect(await page.locator(".answer-key li").count()).toBe(10);
    await check("homework-worksheet");
    const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g).length).toBeGreaterThanOrEqual(2);

    const newComputer = (await visit(kim)).page;
    await expect.poll(() => rows(newComputer)).toEqual(["Kim 0"]);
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
      return handInLink(session.save(), site).value;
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
