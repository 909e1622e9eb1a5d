import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { eventTexts, play } from "@parlor/harness/visits";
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

  it("plays the computer with the keys alone", async () => {
    const { page } = await visit("/play/rps?opponent=computer&seed=keys");
    await page.getByRole("button", { name: "Rock" }).waitFor();

    for (const [key, next] of [
      ["R", "Yes"],
      ["y", "Rock"],
      ["s", "No"],
      ["n", "Start again"],
    ]) {
      await page.keyboard.press(key);
      await page.locator(".button", { hasText: next }).waitFor();
    }
    const played = (await eventTexts(page)).flatMap((text) => text.match(/^Player 1 played \w+/) ?? []);
    expect(played).toEqual(["Player 1 played rock", "Player 1 played scissors"]);
  });

  it.each(["phone", "desktop"])("counts a double tap once, on a %s", async (size) => {
    const { page } = await visit("/play/rps", { size });
    await page.getByRole("button", { name: "Rock" }).dblclick({ delay: 40 });
    await page.getByText("Over to Player 2").waitFor();

    await play(page, "Paper");
    expect((await eventTexts(page)).at(-1)).toContain("Player 1 played rock. Player 2 played paper.");
  });
});
