import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../tooling/static-site.ts";

describeWith([chromium], "the crud board", () => {
  const visit = withStaticSite();

  it("weighs step by step, and all at once", async () => {
    const { page, check } = await visit("/play/crud", { size: "phone" });
    const headline = () => page.locator(".headline").allTextContents();
    await typeAnswers(page, "2.5", "14");
    await expect.poll(headline).toEqual(["10 pounds"]);
    expect(await page.getByRole("cell").allTextContents()).toEqual(["2.5", "5", "10"]);
    await page.getByRole("img", { name: "from 2.5 pounds on day 0 to 10 pounds on day 14" }).waitFor();
    await check("crud-steps");

    await page.getByLabel("All at once").check();
    const days = page.getByLabel("Days", { exact: true });
    await days.fill("2.5");
    await page.getByRole("alert").getByText("is not a number of days").waitFor();
    expect(await days.getAttribute("aria-invalid")).toBe("true");

    await days.fill("365");
    await expect.poll(headline).toEqual(["94,447,329,657,392,904,273,920 pounds"]);
    const overhang = await page.locator(".crud-result").evaluate((box) => box.scrollWidth - box.clientWidth);
    expect(overhang).toBe(0);
    expect(await page.locator(".axis > span").allTextContents()).toEqual(["0", "185", "365"]);
    await check("crud");

    await days.fill("1,000,000");
    await page.reload();
    await expect.poll(headline).toEqual(["about 9.98005e+60206 pounds"]);
    expect(await page.locator("tbody tr").count()).toBe(1000);
    await page.getByText("stops at its limit of 1,000 rows").waitFor();
  });
});
