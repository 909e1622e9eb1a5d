import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { end, eventTexts, play } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../tooling/static-site.ts";

describeWith([chromium], "the paper, rock, scissors board", () => {
  const visit = withStaticSite();

  it.each(["phone", "desktop"])("plays a match of three and a rematch, on a %s", async (size) => {
    const { page, check } = await visit("/play/rps", { size });
    await page.getByRole("link", { name: "Best of 3" }).click();
    await page.getByRole("log").getByText("Best of 3").waitFor();
    await check("rps-start");

    for (const move of ["Rock", "Scissors", "Paper", "Paper", "Paper", "Rock"]) await play(page, move);
    expect(await page.locator(".arena-caption").textContent()).toBe(
      "Player 1 wins the match Paper covers rock",
    );
    await check("rps-won");

    await play(page, "Yes");
    await page.getByRole("img", { name: "Score: 0 to 0" }).waitFor();
    await page.getByText("Matches: 1–0").waitFor();
  });

  it.each([
    ["phone", "tap"],
    ["desktop", "click"],
  ])("shows the second player the same page, whatever the first chose, on a %s", async (size, press) => {
    const pages = [];
    for (const move of ["Rock", "Paper"]) {
      const { page } = await visit("/play/rps?seed=secret", { size });
      await page.getByRole("button", { name: move })[press]();
      await page.getByText("Over to Player 2").waitFor();
      pages.push({
        markup: await page.locator("main").innerHTML(),
        focus: await page.evaluate("document.activeElement.className"),
        picture: (await page.locator(".hands").screenshot()).toString("base64"),
      });
    }
    expect(pages[0]).toEqual(pages[1]);
  });

  it("has its opponents and its hands in view on a short phone", async () => {
    const { page } = await visit("/play/rps", { size: "phone" });
    const hands = await page.locator(".hands").boundingBox();
    const opponents = await page.getByRole("navigation", { name: "Opponent" }).boundingBox();

    expect(opponents.y).toBeLessThan(hands.y);
    expect(hands.y + hands.height).toBeLessThan(560);
  });

  it("plays the computer with one key or click a round, and asks before No ends it", async () => {
    const { page, check } = await visit("/play/rps?opponent=computer&seed=keys");
    const rounds = page.locator(".event", { hasText: "played" });
    await page.getByRole("button", { name: "Rock" }).waitFor();

    for (const [round, key] of ["R", "s"].entries()) {
      await page.keyboard.press(key);
      await rounds.nth(round).waitFor();
    }
    await page.getByRole("button", { name: "Paper" }).click();
    await rounds.nth(2).waitFor();
    await check("rps-again");

    const question = page.waitForEvent("dialog").then((dialog) => dialog.dismiss());
    await Promise.all([question, page.keyboard.press("n")]);
    await end(page, "No");
    const played = (await eventTexts(page)).flatMap((text) => text.match(/(?<=^Player 1 played )\w+/) ?? []);
    expect(played).toEqual(["rock", "scissors", "paper"]);
  });
});
