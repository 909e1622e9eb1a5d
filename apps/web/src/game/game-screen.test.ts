import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { eventTexts, typeAnswers } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../tooling/static-site.ts";

describeWith([chromium], "the game screen", () => {
  const visit = withStaticSite();

  it("is one tap from home, and shows markup in a name as text", async () => {
    const { page, check } = await visit("/");
    await page.getByRole("link", { name: "DNA quiz" }).waitFor();
    await check("home");
    await page.getByRole("link", { name: "DNA quiz" }).click();
    await typeAnswers(page, "<b>x</b>", "8");

    await expect.poll(() => eventTexts(page)).toContain("Each strand has 8 bases.");
    expect((await eventTexts(page))[1]).toMatch(/^Hello, <b>x<\/b>\..*\n/);
    await check("dialogue");
  });
});
