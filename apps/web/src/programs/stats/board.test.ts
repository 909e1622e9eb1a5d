import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { typeAnswers } from "@parlor/harness/visits";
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
    const marks = await page.locator(".chart path").evaluateAll((all) => all.map((path) => path.getBBox().x));
    expect(marks).toEqual([18.75, 68.75, 43.75]);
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
    await page.getByRole("button", { name: "<i>cost</i>" }).click();
    await page.getByRole("alert").getByText("1250 (use the style “1,250.5”)").waitFor();
    await page.getByLabel("Number style").selectOption({ label: "1,250.5" });
    await expectCounted("1,250", "-999", "750", "40");
    await page.locator("tr:has-text('Minimum') + tr").getByText("-999 under “Missing values”").waitFor();
    await check("stats-table");

    await page.getByLabel("Missing values").fill("-999");
    await page.getByRole("button", { name: "Line 4" }).click();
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
