import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { expect, it } from "vitest";
import { withStaticSite } from "../../tooling/static-site.ts";

describeWith([chromium], "a dead end", () => {
  const visit = withStaticSite();
  const expectedErrors = /Failed to load resource/;

  it("names its cause", async () => {
    const { page, check } = await visit("/", { size: "phone", expectedErrors });
    const causes = {
      "/nowhere": "nothing at this address",
      "/play/chess": 'no program "chess"',
      "/play/quiz?game=0123456789": "on another device",
      "/play/rps?opponent=remote&game=0123456789": "on another device",
      "/play/quiz?length=0": "length must be a whole number from 1",
      "/classes/K7MQ2XPD/results": "browser that started the class",
      "/play/rps?opponent=remote": "needs a Parlor server",
      "/join/K7MQ2XPD": "needs a Parlor server",
    };

    for (const [path, cause] of Object.entries(causes)) {
      await page.goto(new URL(path, page.url()).href);
      expect(await page.getByRole("alert").textContent(), path).toContain(cause);
    }
    await check("no-server");
  });

  it("offers homework in place of a class, which needs a server", async () => {
    const { page } = await visit("/classes", { expectedErrors });
    await page.waitForURL(/\/homework/);
    await page.getByText("cannot run a live class").waitFor();
  });

  it.each(["Run a class", "DNA quiz"])(
    "offers a reload when the network goes before %s loads",
    async (link) => {
      const { page, check } = await visit("/", { expectedErrors });
      await page.getByRole("link", { name: link }).waitFor();
      await page.context().setOffline(true);
      await page.getByRole("link", { name: link }).click();
      await page.getByRole("heading", { name: "This page could not load" }).waitFor();
      await check("crash");

      await page.context().setOffline(false);
      await page.getByRole("button", { name: "Reload" }).click();
      await page.getByRole("heading", { name: link, level: 1 }).waitFor();
    },
  );
});
