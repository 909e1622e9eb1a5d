import { castle, startSession } from "@parlor/core";
import { STARTER_WORLD } from "@parlor/core/programs/castle/authoring";
import { worldInLink } from "@parlor/core/programs/castle/link";
import { chromium } from "@parlor/harness/chromium";
import { describeWith } from "@parlor/harness/needs";
import { downloadedText, openFile, play } from "@parlor/harness/visits";
import { expect, it } from "vitest";
import { withStaticSite } from "../../../../tooling/static-site.ts";
import releasedDrafts from "./fixtures/version-1-drafts.json" with { type: "json" };

const CASTLE = `format: 2
title: The <b>Sump</b>
start: porch
danger: 0
items:
  crank: { name: an iron crank }
  drained: { hidden: true }
rooms:
  porch: { name: The Porch, text: <img src=x> is only text., finds: crank, exits: nave }
  nave:
    name: The Nave
    text: [{ if: drained, text: Wet steps lead down. }, { text: Water fills the stairs. }]
    actions:
      drain: { label: Turn the crank, spends: crank, gives: drained, text: The water sinks. }
    exits: [porch, { to: crypt, label: Go down, needs: drained, hidden: true }]
  crypt: { name: The Crypt, text: Gold!, ending: treasure, closing: Rich and damp. }`;

const editorOf = (page) => page.getByRole("textbox", { name: "World file" });
const shows = (page, text) => page.getByText(text).locator("visible=true").first().waitFor();
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function write(page, text) {
  await page.getByRole("radio", { name: "Text" }).check({ force: true });
  await editorOf(page).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

describeWith([chromium], "the writing page", () => {
  const visit = withStaticSite();
  // When typing replaces a selection, Chromium tries to carry its colours over in a style attribute.
  const visitToWrite = (size) => visit("/castle/write", { size, expectedErrors: /^Applying inline style/ });

  it.each(["phone", "desktop"])(
    "makes a castle from one empty room with the forms alone, on a %s",
    async (size) => {
      const { page, check } = await visitToWrite(size);
      const field = (name) => page.getByLabel(name, { exact: true });
      const unfold = (name, within = page) =>
        within.locator("summary:visible", { hasText: name }).first().click();
      await shows(page, "78.4% survive");
      expect(await field("Name").inputValue()).toBe("The Yard");
      await check("castle-forms");

      await press(page, "New and empty");
      await page.getByRole("button", { name: "Error in The Entrance Write what the player reads" }).click();
      await page.keyboard.type("A sign says: keep out. gate # 9");

      async function addRoom(name, text, ending) {
        await field("Room").selectOption({ label: "The Entrance" });
        await unfold("Add a room");
        await field("The new room's name").fill(name);
        if (ending) await field("Does the new room end the game?").selectOption(ending);
        await field("The new room's name").press("Enter");
        await expect.poll(() => field("Name").inputValue()).toBe(name);
        await page.keyboard.type(text);
      }
      await addRoom("007", '"Go!" she said', "treasure");
      await addRoom("Shed", "no");
      await unfold("New item");
      await page.locator(".add[open] input").first().fill("a key");
      await page.keyboard.press("Enter");
      await shows(page, 'Nothing depends on the item "a key"');
      await field("Name").fill("The Tool Shed");

      await press(page, "To The Entrance");
      const exit = page.getByRole("group", { name: "Exit to 007" });
      await unfold("Lock it", exit);
      await exit
        .getByRole("group", { name: "It needs", exact: true })
        .getByLabel("a key", { exact: true })
        .check();
      await field("What that player reads").fill("Locked, it's true");
      await shows(page, "The Tool Shed → The Entrance → 007");
      await check("castle-forms-lock");

      await press(page, "To The Tool Shed");
      const asked = page
        .waitForEvent("dialog")
        .then((dialog) => dialog.accept().then(() => dialog.message()));
      await press(page, "Delete The Tool Shed");
      expect(await asked).toContain("An exit from The Entrance");
      await shows(page, "which is in no room");
      await press(page, "Undo");
      await shows(page, "The Tool Shed → The Entrance → 007");

      await page.reload();
      const world = await downloadedText(page, "Download");
      const session = startSession(castle, { options: { world, danger: 0 } }).value;
      const read = ["1", "2", "1", "1"].map((text) =>
        session.send({ seat: 0, text }).value.events[0].text.split("\n").at(-1),
      );
      expect(read).toEqual(["Locked, it's true", "no", "A sign says: keep out. gate # 9", '"Go!" she said']);
    },
  );

  it("leads from the forms to the line of a broken text", async () => {
    const { page } = await visitToWrite("desktop");
    await openFile(page, "Open a file", STARTER_WORLD.replace("name: The Shed", "name: Shed: tools"));
    await press(page, "Go to line 22");
    expect(await page.locator(".cm-lineNumbers .cm-activeLineGutter").textContent()).toBe("22");
  });

  it("opens a draft that 1.1 stored", async () => {
    const { page } = await visit("/join");
    await page.evaluate(async ([draft]) => {
      const opening = indexedDB.open("parlor-castle", 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("drafts", { keyPath: "id" }).put(draft);
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }, releasedDrafts);

    await page.goto(new URL("/castle/write", page.url()).href);
    expect(await downloadedText(page, "Download")).toBe(releasedDrafts[0].text);
  });

  it("takes a castle from a mistake to a link, which is won on another phone", async () => {
    const { page, check } = await visitToWrite("desktop");
    await shows(page, "78.4% survive");
    expect(await page.locator(".map-room").count()).toBe(9);

    await write(page, CASTLE.replace("exits: nave }", "exits: nav }"));
    await page.getByRole("button", { name: /Error on line 9.*Did you mean "nave"/ }).click();
    expect(await page.locator(".cm-lintRange-error").textContent()).toMatch(/^porch:/);
    expect(await page.getByRole("button", { name: "Play", exact: true }).isDisabled()).toBe(true);
    await check("castle-write");

    for (const key of ["ArrowLeft", "ArrowLeft", "e"]) await page.keyboard.press(key);
    await shows(page, "The Nave → Turn the crank → Go down");
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await press(page, "Copy link");
    await shows(page, "Copied");
    const link = new URL(await page.evaluate("navigator.clipboard.readText()"));

    const friend = await visit(link.pathname + link.hash.slice(0, -20), { size: "phone" });
    await shows(friend.page, "cut off");
    await friend.page.goto(link.href);
    await shows(friend.page, "<img src=x> is only text.");
    expect(await friend.page.locator("main").textContent()).toMatch(
      /The <b>Sump<\/b>A player wrote this castle/,
    );
    expect(await friend.page.locator("main").textContent()).not.toMatch(/warning/i);
    for (const choice of ["The Nave", "Turn the crank"]) await play(friend.page, choice);
    await friend.check("castle-linked");

    const { pathname, search, hash } = new URL(friend.page.url());
    const third = await visit(pathname + search + hash);
    await heading(third.page, "The Porch");

    await friend.page.reload();
    await play(friend.page, "Go down");
    expect(await friend.page.locator(".finale").textContent()).toBe("Rich and damp.");
    await press(friend.page, "Start again");
    await heading(friend.page, "The Porch");
    expect(new URL(friend.page.url()).hash).toBe(link.hash);
  });

  it("tries a castle from any room by keyboard, and counts a renamed ending once", async () => {
    const { page } = await visitToWrite("desktop");

    for (const text of [CASTLE, CASTLE.replaceAll("crypt", "vault")]) {
      await write(page, text);
      await expect
        .poll(async () => worldInLink(await page.getByLabel("Link to this castle").inputValue()).value)
        .toBe(text);
      await shows(page, "Turn the crank → Go down");
      await page.getByRole("button", { name: "The Nave" }).press("Enter");
      expect(await page.locator(".cm-lineNumbers .cm-activeLineGutter").textContent()).toBe("12");

      await page.keyboard.press("Control+Enter");
      await heading(page, "The Nave");
      for (const choice of ["Turn the crank", "Go down"]) await play(page, choice);
      await heading(page, "Endings found: 1 of 1");

      await (text === CASTLE ? press(page, "Back to writing") : page.goBack());
      await expect.poll(() => page.locator(".cm-focused").count()).toBe(1);
    }
    await page.keyboard.press("Tab");
    expect(await downloadedText(page, "Download")).toContain("\n      text: [{ if: drained");
    await editorOf(page).focus();
    for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
    await expect.poll(() => page.locator(".cm-focused").count()).toBe(0);
  });

  it("keeps both tabs' versions of a draft, and opens, downloads and deletes files", async () => {
    const { page, check } = await visitToWrite("phone");
    await openFile(page, "Open a file", Buffer.from(STARTER_WORLD.replace("The Yard", "Le Café"), "latin1"));
    await shows(page, "read as Windows-1252");
    await page.getByRole("button", { name: "Le Café", exact: true }).waitFor();
    await check("castle-write");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByRole("button", { name: "Le Café", exact: true }).waitFor();
    // The first tab misses the news of this edit, as one that is asleep would.
    await other.evaluate("BroadcastChannel.prototype.postMessage = () => {}");
    await write(other, "title: Second");
    await expect.poll(() => other.getByLabel("Draft").textContent()).toContain("Second");

    page.on("dialog", (dialog) => dialog.accept());
    await press(page, "Delete");
    await shows(page, "it was not deleted");
    await write(page, "title: First");
    await shows(page, "a draft of its own");

    await Promise.all([page.reload(), other.reload()]);
    expect([await downloadedText(page, "Download"), await downloadedText(other, "Download")]).toEqual([
      "title: First",
      "title: Second",
    ]);
    await press(page, "Delete");
    await expect.poll(() => editorOf(page).textContent()).toBe("title: Second");
  });
});
