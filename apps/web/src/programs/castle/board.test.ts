import { builtInWorld, checkWorld, parseWorld } from "@parlor/core/programs/castle/authoring";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { downloadedText, openFile, play } from "@parlor/harness/visits";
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
    await check("castle-ending");
  });

  it("tells of a sudden death, which is no ending to collect", async () => {
    const { page } = await visit("/play/castle?danger=100");
    await play(page, "The Courtyard");

    await page.getByRole("heading", { name: "Sudden death" }).waitFor();
    expect(await page.locator(".finale").textContent()).toBe("You died after 1 move.");
    expect(await page.locator(".ending").count()).toBe(0);
  });

  it("shows a world file's problems, plays it once mended, and starts it again", async () => {
    const { page, check } = await visit("/play/castle", { size: "phone" });
    await page.getByText("Play your own castle").click();
    const starter = await downloadedText(page, "Download the starter");

    await openFile(page, "Open a world file", starter.replace("[mill, shed, lane]", "[mill, shedd, lane]"));
    const problem = await page.getByRole("list", { name: "Problems" }).textContent();
    expect(problem).toMatch(/Error on line \d+exits: \[mill, shedd, lane\].*"shed"/);
    expect(await page.getByRole("button", { name: /^Play/ }).count()).toBe(0);
    await check("castle-problems");

    await openFile(page, "Open a world file", Buffer.from(starter.replace("The Yard", "Café <b>"), "latin1"));
    await page.getByRole("button", { name: "Play this castle" }).click();
    await page.getByRole("heading", { name: "Café <b>" }).waitFor();
    await play(page, "Quit");
    await page.reload();
    await page.getByRole("button", { name: "Start again" }).click();
    await page.getByRole("button", { name: "The Shed" }).waitFor();
  });
});
