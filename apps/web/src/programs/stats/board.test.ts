import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { typeAnswers } from "@parlor/harness/visits";
import { workbook } from "@parlor/harness/workbook";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../tooling/static-site.ts";

const headlines = (page) => page.locator(".headline").allTextContents();

describeWith([chromium], "the statistics board", () => {
  const visit = withStaticSite();

  it("takes values step by step, and gives one answer when Done is pressed", async () => {
    const { page, check } = await visit("/play/stats", { size: "phone" });
    await typeAnswers(page, "9", "4", "4", "4", "5", "5", "7");
    await expect.poll(() => page.locator(".given > li").allTextContents()).toEqual([..."9444557"]);
    expect(await headlines(page)).toEqual([]);
    await check("stats-steps");

    await page.locator("#answer").fill("2");
    await page.getByRole("button", { name: "Done" }).click();
    await expect.poll(() => headlines(page)).toEqual(["5", "2"]);
    // The bars stand for 2 to 9, so 3, 7 and 5 lie at the middles of the second, sixth and fourth.
    const positions = await page
      .locator(".chart path")
      .evaluateAll((all) => all.map((path) => path.getBBox().x));
    expect(positions).toEqual([18.75, 68.75, 43.75]);
    expect(await page.locator(".tick-label").allTextContents()).toEqual([..."23456789"]);
    await check("stats-done");

    await page.getByLabel("All at once").check();
    await page.getByRole("log").waitFor({ state: "hidden" });
    expect(await headlines(page)).toEqual([]);
  });

  it.each(["phone", "desktop"])("shows a pasted table and takes taps on it, on a %s", async (size) => {
    const { page, check } = await visit("/play/stats", { size });
    const expectCounted = (...cells) =>
      expect.poll(() => page.locator("mark").allTextContents()).toEqual(cells);
    const paste = (text) => page.getByLabel("Your numbers").fill(text);
    await page.getByLabel("All at once").check();

    await paste("name\tage\t<i>cost</i>\nAda\t9\t1,250\nBo\t8\t-999\nCy\t9\t750\nDi\t7\t40\nTotal\t\t1,041");
    await page.getByRole("alert").getByText("Several columns").waitFor();
    await page.getByRole("button", { name: "<i>cost</i>", exact: true }).click();
    await page.getByRole("button", { name: "It is 1250" }).click();
    await page.getByRole("alert").getByText("-999 may only mark a missing value").waitFor();
    await check("stats-table");

    await page.getByRole("button", { name: "Skip -999" }).click();
    await page.getByRole("button", { name: "Leave out line 6" }).click();
    await expectCounted("1,250", "750", "40");
    await page.getByRole("button", { name: "Line 5" }).click();
    await expectCounted("1,250", "750");
    await page.reload();
    await expect.poll(() => headlines(page)).toEqual(["1000", "250"]);

    // The column is found by its name in another table, and forgotten in one that lacks it.
    await paste("<i>cost</i>,n\n1,2\n3,4\n5,6\n7,8");
    await expectCounted("1", "3", "5", "7");
    await paste("price\n20\n30");
    await expectCounted("20", "30");
    await paste("1,5\n2,7");
    await page.getByRole("cell", { name: "7" }).click();
    await expectCounted("5", "7");
  });

  async function allAtOnce(options) {
    const visited = await visit("/play/stats", options);
    const { page } = visited;
    await page.getByLabel("All at once").check();
    const open = (files) =>
      page
        .getByLabel("Open a file")
        .setInputFiles(
          Object.entries(files).map(([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) })),
        );
    const expectMean = (mean) => expect.poll(async () => (await headlines(page))[0]).toBe(mean);
    return { ...visited, open, expectMean };
  }

  it("clears a chosen last line when the text is edited, and says so", async () => {
    const { page, expectMean } = await allAtOnce();
    await page.getByLabel("Your numbers").fill("name,mark\nAda,70\nBo,50\nCy,90\nToplam,210");
    await page.getByLabel("Lines").fill("-4");
    await expectMean("70");

    await page.getByLabel("Your numbers").fill("name,mark\nDi,0\nAda,70\nBo,50\nCy,90\nToplam,210");
    await page.getByText("choice of lines was cleared").waitFor();
    await page.getByRole("button", { name: "Count line 6" }).click();
    await expectMean("84");
  });

  it("keeps a sheet and a last line to one file, and no older text behind a reload", async () => {
    const { page, check, open, expectMean } = await allAtOnce({ size: "phone" });
    await page.getByLabel("Your numbers").fill("1 2 3");
    const marks = workbook({ "9A": [["mark"], [1]], "9B": [["mark"], [10], [20], [30]] });
    await open({ "a.csv": "mark\n40\n50\n900", "b.xlsx": marks });
    await page.getByRole("alert").getByText("b.xlsx: Several sheets hold numbers").waitFor();
    await page.getByLabel("Sheet").selectOption("9B");
    await expectMean("175");

    await page.getByLabel("Show file").selectOption("1: a.csv");
    await page.locator("mark").getByText("900").waitFor();
    await page.getByLabel("Lines").fill("-3");
    await expectMean("30");
    await check("stats-files");

    await page.reload();
    expect(await page.getByLabel("Your numbers").inputValue()).toBe("");
  });

  it("brings a named line into view on a phone, with its label and the chosen column", async () => {
    const { page, check, open } = await allAtOnce({ size: "phone" });
    const rows = Array.from({ length: 3000 }, (_, index) => {
      const name = index === 1498 ? "Subtotal" : `Pupil with a long name ${index + 2}`;
      return `${index === 1498 ? "" : index},${name},1,2,3,4,5,6,7,${index + 2}.5\n`;
    });
    await open({
      "year.csv": `id,name,quiz 1,quiz 2,quiz 3,quiz 4,quiz 5,quiz 6,quiz 7,exam\n${rows.join("")}`,
    });
    await page.getByLabel("Column").selectOption("10: exam");

    /** Whether the cell is what a tap at its middle would reach. */
    const isInView = (name) =>
      page.getByRole("cell", { name, exact: true }).evaluate((cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    await page.getByText('Line 1,500: The row labelled "Subtotal"').waitFor();
    await page.getByLabel("Your table").scrollIntoViewIfNeeded();
    expect([await isInView("Subtotal"), await isInView("1500.5")]).toEqual([true, true]);

    await page.getByLabel("Show line").fill("700");
    await page.getByLabel("Your table").scrollIntoViewIfNeeded();
    await expect.poll(() => isInView("700.5")).toBe(true);
    await check("stats-wide");
  });

  it("pools large files in a worker, showing progress", async () => {
    const { page, check } = await visit("/play/stats");
    const rows = Array.from(
      { length: 50_000 },
      (_, index) => `"Größe; ${index}";${(index % 100) + (index % 10)},5\r\n`,
    );
    const buffer = Buffer.from(`Name;Wert\r\n${rows.join("")}`, "latin1");
    await page.getByLabel("All at once").check();

    const files = ["a.csv", "b.csv"].map((name) => ({ name, mimeType: "", buffer }));
    const opening = page.getByLabel("Open a file").setInputFiles(files);
    await Promise.all([page.waitForEvent("worker"), page.getByRole("progressbar").waitFor(), opening]);
    await page.getByText("the smallest 1,000 of 100,000").waitFor();
    expect((await headlines(page))[0]).toBe("54.5");
    await page
      .getByText('b.csv: Counted 50,000 values in column 2 ("Wert"), from line 2 ("Größe; 0")')
      .waitFor();
    await page.getByText("The histogram as a table").click();
    await check("stats-file");
  });
});
