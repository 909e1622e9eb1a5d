import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../tooling/static-site.ts";

const headlines = (page) => page.locator(".headline").allTextContents();

describeWith([chromium], "the statistics board", () => {
  const visit = withStaticSite();

  it.each(["phone", "desktop"])(
    "sums up the dialogue's values, then a pasted table, on a %s",
    async (size) => {
      const { page, check } = await visit("/play/stats", { size });
      await typeAnswers(page, "9", "4", "4", "4", "5", "5", "7", "2", "done");
      await expect.poll(() => headlines(page)).toEqual(["5", "2"]);
      expect(await page.getByRole("region", { name: "Sorted values" }).textContent()).toBe(
        "2, 4, 4, 4, 5, 5, 7, 9",
      );
      // The bins run from 2 to 10, so 3, 7 and 5 lie this far along.
      const marks = await page
        .locator(".chart path")
        .evaluateAll((paths) => paths.map((path) => path.getBBox().x));
      expect(marks).toEqual([12.5, 62.5, 37.5]);
      await check("stats");

      await page.getByLabel("Your numbers").fill("id\t<i>cost</i>\n1\t1,250\n2\t750\nTotal\t2,000");
      await page.getByRole("alert").getByText("Several columns").waitFor();
      await page.getByRole("combobox", { name: "Column" }).selectOption({ label: "2: <i>cost</i>" });
      await page.getByRole("alert").getByText("1250 (use the style “1,250.5”)").waitFor();
      await page.getByLabel("Number style").selectOption({ label: "1,250.5" });
      await expect.poll(() => headlines(page)).toEqual(["1000", "250"]);
      await page.getByText('Skipped the row labelled "Total"').waitFor();

      await page.getByLabel("Your numbers").fill("1,5\n2,7");
      await page.reload();
      await page.getByRole("combobox", { name: "Column" }).selectOption({ label: "Column 2" });
      await expect.poll(() => headlines(page)).toEqual(["6", "1"]);
    },
  );

  it("reads a large quoted table in a worker, showing progress", async () => {
    const { page, check } = await visit("/play/stats");
    const rows = Array.from(
      { length: 100_000 },
      (_, index) => `"Größe; ${index}";${(index % 100) + (index % 10)},5\r\n`,
    );
    const buffer = Buffer.from(`Name;Wert\r\n${rows.join("")}`, "latin1");

    const opening = page.getByLabel("Open a file").setInputFiles({ name: "werte.csv", mimeType: "", buffer });
    await Promise.all([page.waitForEvent("worker"), page.getByRole("progressbar").waitFor(), opening]);
    await expect.poll(async () => (await headlines(page))[0]).toBe("54.5");
    await page.getByText("the smallest 1,000 of 100,000").waitFor();
    await page.getByText("The histogram as a table").click();
    await check("stats-file");
  });
});
