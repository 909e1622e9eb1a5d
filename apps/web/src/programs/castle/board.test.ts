import { builtInWorld, checkWorld, parseWorld } from "@parlor/core/programs/castle/authoring";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { play } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../tooling/static-site.ts";

const nameOf = (id) => parseWorld(builtInWorld()).value.rooms.find((room) => room.id === id).name;

describeWith([chromium], "the castle board", () => {
  const visit = withStaticSite();

  it.each(["phone", "desktop"])("is walked to its treasure, and collects endings, on a %s", async (size) => {
    const { page, check } = await visit("/play/castle?seed=walk&danger=0", { size });
    const { route, room } = checkWorld(builtInWorld()).endings.findLast(({ kind }) => kind === "treasure");
    await page.getByRole("heading", { name: "The Gatehouse" }).waitFor();
    expect(await page.locator(".map-room").count()).toBe(3);

    for (const exit of route.slice(0, -2)) await play(page, nameOf(exit));
    expect(await page.locator(".map-room.here").textContent()).toBe(nameOf(route.at(-3)));
    expect(await page.locator(".map-words").textContent()).toContain(
      `${nameOf(route.at(-3))} (you are here)`,
    );
    expect(await page.locator(".inventory li").count()).toBeGreaterThan(0);
    await check("castle-room");

    for (const exit of route.slice(-2)) await play(page, nameOf(exit));
    await page.getByRole("button", { name: "Start again" }).click();
    await page.getByRole("heading", { name: "The Gatehouse" }).waitFor();
    await page.keyboard.press("2");

    const endings = page.locator(".ending strong");
    await expect.poll(() => endings.allTextContents()).toEqual(["The Road Home", nameOf(room)]);
    await page.getByRole("heading", { name: "Endings found: 2 of 6" }).waitFor();
    await check("castle-ending");
  });

  it("tells of a sudden death, which is no ending to collect, and offers the last room again", async () => {
    const { page } = await visit("/play/castle?danger=100&route=courtyard,chapel");
    await play(page, "The Great Hall");

    await page.getByRole("heading", { name: "Sudden death" }).waitFor();
    expect(await page.locator(".finale").textContent()).toBe("You died after 3 moves.");
    expect(await page.locator(".ending").count()).toBe(0);

    await page.getByRole("button", { name: "Try again from the last room" }).click();
    await page.getByRole("heading", { name: "The Chapel" }).waitFor();
    await page.reload();
    await page.getByText("a candle that will not go out", { exact: true }).waitFor();
    await play(page, "The Great Hall");
    await page.getByRole("button", { name: "Start again" }).click();
    await page.getByRole("heading", { name: "The Gatehouse" }).waitFor();
  });

  it("draws a fall as one arrow, and offers the second castle with its actions", async () => {
    const { page, check } = await visit("/play/castle?danger=0&route=courtyard,kitchen", { size: "phone" });
    await play(page, "The Cellar");
    expect(await page.locator(".passage[marker-end]").count()).toBe(1);
    expect(await page.locator(".passage[marker-start]").count()).toBe(0);

    await page.getByRole("link", { name: "Castle Marl" }).click();
    await page.getByRole("heading", { name: "The Lane" }).waitFor();
    await page.goto(new URL("/play/castle?castle=marl&route=camp,tent,camp,gate", page.url()).href);
    await play(page, "Say Custard");
    expect(await page.locator(".room").textContent()).toMatch(/The wicket stands open.*Tuesday it is/);
    await check("castle-action");
  });
});
