import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../tooling/static-site.ts";

describeWith([chromium], "the crud board", () => {
  const visit = withStaticSite();

  it.each(["phone", "desktop"])("follows the dialogue, then what is typed, on a %s", async (size) => {
    const { page, check } = await visit("/play/crud", { size });
    const headline = () => page.locator(".headline").textContent();
    await typeAnswers(page, "2.5", "14");
    await expect.poll(headline).toBe("10 pounds");
    expect(await page.getByRole("cell").allTextContents()).toEqual(["2.5", "5", "10"]);
    await page.getByRole("img", { name: "from 2.5 pounds on day 0 to 10 pounds on day 10" }).waitFor();
    await check("crud");

    const days = page.getByLabel("Days", { exact: true });
    await days.fill("2.5");
    await page.getByRole("alert").getByText("is not a number of days").waitFor();
    expect(await days.getAttribute("aria-invalid")).toBe("true");

    await page.getByLabel("Starting pounds").fill("10");
    await days.fill("5105");
    await page.reload();
    await expect.poll(headline).toBe("about 2.24712e+308 pounds (309 digits)");
    expect(await page.locator("tbody tr").count()).toBe(1000);
    await page.getByText("stop at their limit of 1,000 rows").waitFor();
  });
});
