import { createClient } from "@parlor/client";
import { reverse } from "@parlor/core";
import { worldLink } from "@parlor/core/programs/castle/link";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import {
  askedStrand,
  downloadedText,
  openFile,
  play,
  typeAnswers,
  withChromium,
} from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { restartableServer } from "./restartable-server.ts";

const WORLD = `format: 2
title: Two Doors
start: hall
danger: 0
items: { key: { name: a key } }
rooms:
  hall: { name: Hall, text: Bare., exits: [{ to: vault, needs: key }, pit, den] }
  den: { name: Den, text: Warm., finds: key, exits: hall }
  pit: { name: Pit, text: Deep., ending: doom }
  vault: { name: Vault, text: Gold., ending: treasure }
`;

describeWith([chromium], "what a browser keeps and says", () => {
  const visit = withChromium();
  const goHome = (page) => page.getByRole("link", { name: "Parlor" }).click();
  const rows = (page) => page.locator(".unfinished a").allTextContents();

  it("lists a lost castle under Continue, and then its second chance, for more than a day", async () => {
    const { url } = await restartableServer();
    const { page, check } = await visit(worldLink(WORLD, url).link, { size: "phone" });
    await play(page, "Vault");
    await play(page, "Pit");
    await goHome(page);
    await expect.poll(() => rows(page)).toEqual([expect.stringContaining("Try again")]);
    await check("home-continue");

    await page.locator(".unfinished a").click();
    await page.getByRole("button", { name: "Try again" }).click();
    await page.getByRole("button", { name: "Vault locked" }).waitFor();
    await page.clock.setFixedTime(Date.now() + 3 * 24 * 3600 * 1000);
    await goHome(page);
    await expect.poll(() => rows(page)).toEqual([expect.stringContaining("Two Doors: Hall · 0 turns")]);

    await page.locator(".unfinished a").click();
    await typeAnswers(page, "map");
    await expect.poll(async () => (await page.locator(".map").boundingBox()).y).toBeLessThan(600);
  });

  it("keeps a castle's link after Continue and in a save, and offers to continue it", async () => {
    const { url } = await restartableServer("--public-url", "https://parlor.example");
    const { link } = worldLink(WORLD, url);
    const { page, check } = await visit(link);
    await play(page, "Den");
    const save = await downloadedText(page, "Download save");
    await goHome(page);
    await page.locator(".unfinished a").click();
    await expect
      .poll(() => page.getByLabel("Link to this castle").inputValue())
      .toBe(worldLink(WORLD, "https://parlor.example").link);
    await check("castle-pass-on");

    const friend = (await visit(page.url())).page;
    await friend.getByRole("heading", { name: "Hall" }).waitFor();

    await goHome(page);
    await page.goto(link);
    await page.getByRole("button", { name: "Continue" }).waitFor();
    await check("castle-link-again");
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByRole("heading", { name: "Den" }).waitFor();

    const opener = (await visit(url)).page;
    await openFile(opener, "Open a save", save);
    await opener.waitForURL(/#world=/);
    await (await visit(opener.url())).page.getByRole("heading", { name: "Hall" }).waitFor();
  });

  it("asks before leaving a draft that could not be stored", async () => {
    const { url } = await restartableServer();
    const before = () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    };
    const { page } = await visit(`${url}/castle/write`, { before });
    await openFile(page, "Open a file", WORLD);
    await page.getByText("This draft is not being saved").waitFor();
    const asked = [];
    page.on("dialog", (dialog) => asked.push(dialog.message()) && dialog.dismiss());
    await goHome(page);
    expect([asked.length, new URL(page.url()).pathname]).toEqual([1, "/castle/write"]);
  });

  it("gives a renamed student the new name everywhere, and opens their practice with a reminder", async () => {
    const { url } = await restartableServer();
    const client = createClient(url);
    const { value: key } = await client.createClass({ length: 16 });
    const classroom = client.classroom(key);
    const { page, check } = await visit(`${url}/join/${key.code}`, { size: "phone" });
    await typeAnswers(page, "Rude");
    await play(page, "Complement");

    await page.evaluate("scrollTo(0, 2000)");
    await classroom.setOpen(false);
    expect((await page.getByRole("alert").boundingBox()).y).toBeGreaterThanOrEqual(0);
    await classroom.setOpen(true);

    await classroom.renameStudent((await classroom.results()).value.students[0].id, "Ruth");
    await page.getByText("Your teacher has changed your name").waitFor();
    await typeAnswers(page, reverse(await askedStrand(page)).value);
    await page.getByText("Your teacher has changed your name").waitFor({ state: "detached" });
    await typeAnswers(page, "quit");
    await page.getByRole("link", { name: "Practise Complement" }).waitFor();
    expect(await page.locator("main").innerText()).not.toContain("Rude");

    await page.getByRole("link", { name: "Practise Complement" }).click();
    await page.getByLabel("Board").getByText("anyone who reversed instead of complementing").waitFor();
    await page.getByRole("heading", { name: "Ruth" }).waitFor();
    await check("quiz-practice");
  });

  it("says that a class is still open if the server was down when it was closed", async () => {
    const server = await restartableServer();
    const { value: key } = await createClient(server.url).createClass({ length: 4 });
    const { page } = await visit(`${server.url}/classes/${key.code}/results#token=${key.token}`, {
      expectedErrors: /net::/,
    });
    await page.getByRole("button", { name: "Close the class" }).waitFor();
    await server.stop();
    await page.getByRole("button", { name: "Close the class" }).click();
    await page.getByText("has not confirmed").waitFor();
    await server.start();
    await page.getByText("The class is still open").waitFor();
    await page.getByRole("button", { name: "Close the class" }).click();
    await page.getByText("Nobody can join").waitFor();
    expect(await page.locator(".notice.error").count()).toBe(0);
  });
});
